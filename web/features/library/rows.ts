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

const sum = (widths: number[]) => widths.reduce((total, each) => total + each, 0);
const spanOf = (widths: number[]) => sum(widths) + GAP * (widths.length - 1);

/** How many of these come nearest to spanning the target; at least one. */
function countSpanning(target: number, widths: number[]): number {
  const miss = (count: number) => Math.abs(Math.log(spanOf(widths.slice(0, count)) / target));
  let count = 1;
  while (count < widths.length && miss(count + 1) <= miss(count)) count++;
  return count;
}

/**
 * Rows of one height that fill the width, each image as near to its own shape as that allows.
 * Each page ends on a full row, so that no row changes when another page comes or goes; only the
 * last may be `openEnded`.
 */
export function justifiedRows(
  pages: number[][],
  { width, height, openEnded }: { width: number; height: number; openEnded: boolean },
): Row[] {
  const rows: Row[] = [];
  let placed = 0;
  for (const ratios of pages) {
    const open = openEnded && ratios === pages.at(-1);
    const left = ratios.map((ratio) => Math.min(Math.max(ratio, NARROWEST), WIDEST) * height);
    while (left.length > 0) {
      const rowsToCome = Math.max(Math.round((spanOf(left) + GAP) / (width + GAP)), 1);
      const evenShare = (spanOf(left) + GAP) / rowsToCome - GAP;
      const row = left.splice(0, countSpanning(open ? width : evenShare, left));
      const scale = (width - GAP * (row.length - 1)) / sum(row);
      // An unfinished last row is not stretched; it keeps step with the row above.
      const unfinished = open && left.length === 0 && scale >= 1.2;
      rows.push(place(placed, row, unfinished ? 1 : scale));
      placed += row.length;
    }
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
