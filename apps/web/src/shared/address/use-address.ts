import { useLocation, useSearch } from 'wouter';
import { type Parameter, readParameters, type ValuesOf } from './parameters';

/** The parameters to set in the address. Undefined removes a parameter. */
export type AddressChange = Record<string, string | number | boolean | undefined>;

export function addressOf(path: string, change: AddressChange, base = ''): string {
  const query = new URLSearchParams(base);
  for (const [name, value] of Object.entries(change)) {
    if (value === undefined) query.delete(name);
    else query.set(name, String(value));
  }
  return query.toString() === '' ? path : `${path}?${query.toString()}`;
}

/** Keeps state in the address, so that going back, a reload and a shared link all restore it. */
export function useAddress<Parameters extends Record<string, Parameter<unknown>>>(
  parameters: Parameters,
): [ValuesOf<Parameters>, (change: AddressChange) => void] {
  const [path, navigate] = useLocation();
  const values = readParameters(parameters, new URLSearchParams(useSearch()));
  return [values, (change) => navigate(addressOf(path, change, location.search))];
}
