export type Soon<T> = T | Promise<T>;

/** Goes on at once with a value that is there already. A crowd's day has too many questions to wait a turn in each. */
export const onceReady = <T, Next>(value: Soon<T>, then: (value: T) => Soon<Next>): Soon<Next> =>
  value instanceof Promise ? value.then(then) : then(value);
