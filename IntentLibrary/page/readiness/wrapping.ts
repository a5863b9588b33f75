// Watching the page's calls without its scripts seeing a difference.

type Method = (...args: unknown[]) => unknown;

/** A proxy keeps the name, the length and the `[native code]` of the function that it stands for. */
export function wrap(
  owner: object,
  name: string,
  call: (run: Method, args: unknown[], self: unknown) => unknown,
): void {
  const members = owner as Record<string, Method | undefined>;
  const original = members[name];
  if (!original) return;
  const { apply } = Reflect;
  members[name] = new Proxy(original, {
    // A library may borrow the function from a frame that it then removes, and no code of that frame runs any more.
    apply: (_, self, args) =>
      owner === window && self && self !== window
        ? apply(original, self, args)
        : call((...given) => apply(original, self, given), args, self),
    get: (_, key) => (key === "toString" ? () => original.toString() : Reflect.get(original, key)),
  });
}

/** A promise for the same, which calls `end` first. The page still hears of a rejection that it does not handle. */
export const ending = <T>(promise: unknown, end: (value?: T) => void): Promise<T> =>
  (promise as Promise<T>).then(
    (value) => {
      end(value);
      return value;
    },
    (error) => {
      end();
      throw error;
    },
  );

/** Calls `begin` for each fetch and XMLHttpRequest, and what that returns when the page gets the answer. */
export function watchRequests(begin: (method: string, url: string) => (status?: number) => void): void {
  wrap(window, "fetch", (run, args) => {
    const [resource, init] = args as [Partial<Request> | undefined, RequestInit | undefined];
    const response = run(...args);
    const end = begin(String(init?.method ?? resource?.method ?? "GET"), String(resource?.url ?? resource));
    return ending<Response>(response, (answer) => end(answer?.status));
  });
  const opened = new WeakMap<object, unknown[]>();
  wrap(XMLHttpRequest.prototype, "open", (run, args, self) => {
    const result = run(...args);
    const request = self as XMLHttpRequest;
    opened.set(request, args);
    return result;
  });
  wrap(XMLHttpRequest.prototype, "send", (run, args, self) => {
    const request = self as XMLHttpRequest;
    const [method = "GET", url = ""] = opened.get(request) ?? [];
    const end = begin(String(method), String(url));
    const onChange = () => {
      if (request.readyState !== 4) return;
      request.removeEventListener("readystatechange", onChange, true);
      end(request.status);
    };
    // Capturing, to come before the page's handlers.
    request.addEventListener("readystatechange", onChange, true);
    return run(...args);
  });
}
