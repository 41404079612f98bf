// XML and zlib for the module: the other side of src/platform/web/codecs.cpp.

import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { Decompress } from 'fflate';

/** As `max_xml_depth` in src/loading/codecs/codecs.hpp. */
const MOST_DEPTH = 24;
/** Small enough that one cannot unzip to much more than the limit on a file. */
const CHUNK_BYTES = 1 << 14;

type Element = [name: string, line: number, column: number, attributes: object, text: string, children: Element[]];
type Fault = [cause: string, line: number, column: number];

export function xmlAsJson(xml: string): Element | Fault {
  let [offset, line, lineStart] = [0, 1, 0];
  const convert = (element: XmlElement, depth: number): Element => {
    for (; offset < element.start; offset++) if (xml[offset] === '\n') [line, lineStart] = [line + 1, offset + 1];
    const inner = depth < MOST_DEPTH ? element.children.filter((child) => child instanceof XmlElement) : [];
    const text = element.children.find((child) => child instanceof XmlText)?.text ?? '';
    return [element.name, line, offset - lineStart + 1, element.attributes, text, inner.map((each) => convert(each, depth + 1))];
  };
  try {
    const { root } = parseXml(xml, { includeOffsets: true });
    return root ? convert(root, 1) : ['there is no element', 1, 1];
  } catch (cause) {
    if (!(cause instanceof XmlError)) return ['it is nested too deeply', 1, 1];
    return [cause.message.replace(/ \(line [^]*/, ''), cause.line, cause.column];
  }
}

/** Whether the bytes unzip to exactly fill `output`. */
export function inflateInto(bytes: Uint8Array, output: Uint8Array): boolean {
  let size = 0;
  const stream = new Decompress((chunk) => {
    output.set(chunk, size); // throws past the end
    size += chunk.length;
  });
  try {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    }
  } catch {
    return false;
  }
  return size === output.length;
}
