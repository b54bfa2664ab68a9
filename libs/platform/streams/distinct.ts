/** For a feed's `take`: lets a value through only if it differs from the one before. */
export function distinctFilter<Value extends object>(): (value: Value) => Value | 'nothing' {
  let last: string | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (text === last) return 'nothing';
    last = text;
    return value;
  };
}
