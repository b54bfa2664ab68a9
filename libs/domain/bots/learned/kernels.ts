import { KERNELS } from './kernels.generated';

/** There is room for all networks, and for training one. Pages that are not used cost no memory. */
const PAGES = 512;
const ALIGNMENT = 64;

/** These arguments are addresses in the heap, but for `rowBytes`. A sparse vector lies from `entries` to `end`. */
type OnRows = [matrix: number, rowBytes: number, entries: number, end: number, dense: number];

interface Kernels {
  /** Writes `dense` plus the entries' rows, each weighted by its value, to `out`. */
  sumRows(...args: [...OnRows, out: number]): void;
  /** Adds `dense`, weighted by each entry's value, to that entry's row. */
  addToRows(...args: OnRows): void;
  /** Writes the dot product of `dense` and each entry's row to that entry's index in `out`. */
  dotRows(...args: [...OnRows, out: number]): void;
  /** Writes the positive values of `dense` as a sparse vector, and returns its end. */
  rectify(dense: number, width: number, entries: number): number;
}

/** TypeScript declares WebAssembly only together with the DOM. */
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

/** The memory that the kernels work in. Nothing in it is ever freed. */
class Heap {
  private readonly memory = new WebAssembly.Memory({ initial: PAGES });
  private used = 0;
  readonly kernels = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(KERNELS)), {
    heap: { memory: this.memory },
  }).exports;

  floats(count: number): Float32Array {
    const floats = new Float32Array(this.memory.buffer, this.used, count);
    this.used += Math.ceil(floats.byteLength / ALIGNMENT) * ALIGNMENT;
    return floats;
  }
}

let shared: Heap | undefined;

/** The heap is made at its first use, since most threads never search. */
export function heap(): Heap {
  return (shared ??= new Heap());
}

export function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
