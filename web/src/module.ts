// A WebAssembly module of ours, and how strings pass in and out of it. The other side is src/platform/web/bridge.hpp.

import { zlibSync } from 'fflate';
import { XzReadableStream } from 'xz-decompress';
import { bytesOf, fromBase64Url } from './bytes';
import { inflateInto, xmlAsJson } from './codecs';
import type { Bytes, NamedBytes } from './protocol';

export type Argument = number | bigint | boolean;
export type Imports = Record<string, (...numbers: number[]) => unknown>;
type Exports = Record<string, (...numbers: Argument[]) => number> & { memory: WebAssembly.Memory };

const WASI_NOT_SUPPORTED = 52;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** What the build has put in a page: xz, as base64. */
export function unpack(text: string): Promise<Bytes> {
  return bytesOf(new XzReadableStream(new Blob([fromBase64Url(text)]).stream()));
}

export function namesAndBytes(files: NamedBytes[]): (string | Bytes)[] {
  return files.flatMap((file) => [file.name, file.bytes]);
}

export class Module {
  #exports!: Exports;
  #received: Bytes[] = [];

  /** With no `page`, as in a worker, nothing that makes a frame may be called. */
  async load(wasm: Bytes, page?: Imports): Promise<void> {
    const imports = { ...page, ...this.#sharedImports() };
    const { instance } = await WebAssembly.instantiate(wasm, {
      page: page ? imports : new Proxy(imports, { get: (known, name: string) => known[name] ?? (() => undefined) }),
      env: { emscripten_notify_memory_growth: () => undefined },
      // The C library links in a few system calls, for messages that the game never prints.
      wasi_snapshot_preview1: new Proxy({}, { get: () => () => WASI_NOT_SUPPORTED }),
    });
    this.#exports = instance.exports as Exports;
    this.call('_initialize');
  }

  /** Good until the module next runs, since its memory may grow. */
  get memory(): ArrayBuffer {
    return this.#exports.memory.buffer;
  }

  call(name: string, numbers: Argument[] = [], strings: (string | Bytes)[] = []): number {
    for (const string of strings) this.#queue(string);
    const exported = this.#exports[name];
    if (!exported) throw new Error(`the module has no ${name}`);
    return exported(...numbers);
  }

  /** The oldest of the strings that the module has sent. */
  takeBytes(): Bytes {
    return this.#received.shift() ?? new Uint8Array();
  }

  takeText(): string {
    return decoder.decode(this.takeBytes());
  }

  #queue(string: string | Uint8Array): void {
    const bytes = typeof string === 'string' ? encoder.encode(string) : string;
    const start = this.call('reserve', [bytes.length]);
    new Uint8Array(this.memory).set(bytes, start);
  }

  #sharedImports(): Imports {
    const view = (start: number, size: number) => new Uint8Array(this.memory, start, size);
    return {
      bytes: (start, size) => this.#received.push(view(start, size).slice()),
      parse_xml: (start, size) => {
        this.#queue(JSON.stringify(xmlAsJson(decoder.decode(view(start, size)))));
      },
      deflate: (start, size) => {
        this.#queue(zlibSync(view(start, size)));
      },
      inflate: (start, size, output, outputSize) => inflateInto(view(start, size), view(output, outputSize)),
    };
  }
}
