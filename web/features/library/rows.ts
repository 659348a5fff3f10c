export const GAP = 12;

/** Narrower, and a caption has no room; wider, and one image takes over the row. */
const NARROWEST = 0.8;
const WIDEST = 2;

export interface Cell {
  /** In the list of assets. */
  index: number;
  left: number;
  width: number;
}

export type Row = Cell[];

function place(first: number, widths: number[], scale: number): Row {
  let left = 0;
  return widths.map((natural, offset) => {
    const cell = { index: first + offset, left, width: natural * scale };
    left += cell.width + GAP;
    return cell;
  });
}

/** Rows of one height that fill the width, each image as near to its own shape as that allows. */
export function justifiedRows(ratios: number[], width: number, height: number): Row[] {
  const scaleOf = (widths: number[]) =>
    (width - GAP * (widths.length - 1)) / widths.reduce((sum, each) => sum + each, 0);
  const distortion = (widths: number[]) => Math.abs(Math.log(Math.max(scaleOf(widths), 0)));

  const rows: Row[] = [];
  let open: number[] = [];
  for (const [index, ratio] of ratios.entries()) {
    const natural = Math.min(Math.max(ratio, NARROWEST), WIDEST) * height;
    if (open.length > 0 && distortion([...open, natural]) > distortion(open)) {
      rows.push(place(index - open.length, open, scaleOf(open)));
      open = [];
    }
    open.push(natural);
  }
  if (open.length > 0) {
    // An unfinished last row is not stretched; it keeps step with the row above.
    const scale = scaleOf(open);
    rows.push(place(ratios.length - open.length, open, scale < 1.2 ? scale : 1));
  }
  return rows;
}

export function listRows(count: number, width: number): Row[] {
  return Array.from({ length: count }, (_, index) => [{ index, left: 0, width }]);
}

export function rowOf(rows: Row[], index: number): number {
  return rows.findIndex((row) => row.some((cell) => cell.index === index));
}

/** Where a key leads from the asset at `index`; undefined for a key that does not move. */
export function moveFrom(rows: Row[], index: number, key: string): number | undefined {
  const last = rows.at(-1)?.at(-1)?.index ?? 0;
  const centre = (cell?: Cell) => (cell ? cell.left + cell.width / 2 : 0);

  function nearestIn(rowsAway: number) {
    const row = rowOf(rows, index);
    const from = centre(rows[row]?.find((cell) => cell.index === index));
    const distance = (cell: Cell) => Math.abs(centre(cell) - from);
    return rows[row + rowsAway]?.toSorted((a, b) => distance(a) - distance(b))[0]?.index ?? index;
  }

  const moves: Partial<Record<string, () => number>> = {
    ArrowLeft: () => Math.max(index - 1, 0),
    ArrowRight: () => Math.min(index + 1, last),
    ArrowUp: () => nearestIn(-1),
    ArrowDown: () => nearestIn(1),
    Home: () => 0,
    End: () => last,
  };
  return moves[key]?.();
}
