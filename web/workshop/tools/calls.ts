// Calling a worker's functions as if they were ours.

type Functions<T> = { [K in keyof T]: (...parameters: never[]) => unknown };

interface Question {
  id: number;
  name: string;
  parameters: unknown[];
}

interface Reply {
  id: number;
  result?: unknown;
  failure?: string;
}

export class Remote<T extends Functions<T>> {
  #worker: Worker;
  #waiting = new Map<number, (reply: Reply) => void>();
  #asked = 0;

  /** The script is in the page, since a page opened from file:// may fetch nothing. */
  constructor(script: string) {
    this.#worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#waiting.get(data.id)?.(data);
      this.#waiting.delete(data.id);
    };
  }

  call<K extends keyof T & string>(name: K, ...parameters: Parameters<T[K]>): Promise<Awaited<ReturnType<T[K]>>> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#asked, ({ result, failure }) => {
        if (failure === undefined) resolve(result as Awaited<ReturnType<T[K]>>);
        else reject(new Error(failure));
      });
      this.#worker.postMessage({ id: this.#asked, name, parameters } satisfies Question);
    });
  }

  /** Calls that are under way are never answered. */
  stop(): void {
    this.#worker.terminate();
  }
}

/** In the worker. Calls are carried out one at a time, in order. */
export function serve(functions: object): void {
  let last: Promise<unknown> = Promise.resolve();
  onmessage = ({ data: { id, name, parameters } }: MessageEvent<Question>) => {
    last = last.then(async () => {
      try {
        const result = await (functions as Record<string, (...given: unknown[]) => unknown>)[name]?.(...parameters);
        postMessage({ id, result } satisfies Reply);
      } catch (cause) {
        postMessage({ id, failure: String(cause) } satisfies Reply);
      }
    });
  };
}

/** Runs `work` now or, if it is running, once more afterwards. So fast typing never builds a queue. */
export function coalesced(work: () => Promise<unknown>): () => void {
  let [isRunning, isWanted] = [false, false];
  const run = () => {
    isWanted = isRunning;
    if (isRunning) return;
    isRunning = true;
    void work().finally(() => {
      isRunning = false;
      if (isWanted) run();
    });
  };
  return run;
}
