/** The port, with something else happening just before its first call of this method. */
export function interrupted(port: object, method: string, interruption: () => Promise<unknown>) {
  let once: Promise<unknown>;
  const call = async (...args: unknown[]) => {
    await (once ??= interruption());
    return port[method](...args);
  };
  const get = (_, name) => (name === method ? call : (port[name].bind?.(port) ?? port[name]));
  return new Proxy(port, { get });
}
