/** Leaves room to grow, so that appending is cheap. */
export function withRoomFor<Cells extends Int32Array | Uint32Array | Float64Array>(
  slot: number,
  cells: Cells,
  blank: (length: number) => Cells,
): Cells {
  if (slot < cells.length) return cells;
  const larger = blank(2 * slot + 1);
  larger.set(cells);
  return larger;
}
