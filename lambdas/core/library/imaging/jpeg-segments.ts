const START_OF_SCAN = 0xda;
const FILL = 0xff;

/** What follows the name in each segment of that name before the pixels. None unless it is a JPEG. */
export function jpegSegments(file: Buffer, name: string): Buffer[] {
  const found: Buffer[] = [];
  if (file[0] !== 0xff || file[1] !== 0xd8) return found;
  for (let at = 2; at + 4 <= file.length && file[at] === 0xff && file[at + 1] !== START_OF_SCAN;) {
    const end = file[at + 1] === FILL ? at + 1 : at + 2 + file.readUInt16BE(at + 2);
    const data = at + 4 + name.length;
    if (data <= end && file.toString('latin1', at + 4, data) === name) {
      found.push(file.subarray(data, end));
    }
    at = end;
  }
  return found;
}
