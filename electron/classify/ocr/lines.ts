/** What the finder says of each cell of a picture, row by row. */
export interface Cells {
  columns: number;
  /** How likely it is that the middle of a line runs through the cell. */
  cover: Float32Array;
  /** The height of that line's capitals. */
  capital: Float32Array;
  /** How far below the cell's centre that middle lies. */
  offset: Float32Array;
}

/** A line of writing, in pixels. `middle` is its height on the page halfway along. */
export interface Line {
  left: number;
  right: number;
  middle: number;
  slope: number;
  capital: number;
}

export const cellWidth = 8;
const cellHeight = 2;
const leastCover = 0.45;
const fewestCells = 3;
const smallestCapital = 4;

function centreOf({ columns }: Cells, cell: number): number {
  return ((cell % columns) + 0.5) * cellWidth;
}

function middleOf({ columns, offset }: Cells, cell: number): number {
  return (Math.floor(cell / columns) + 0.5) * cellHeight + offset[cell]!;
}

/** Takes the cells that agree with `first` on where their line lies, across gaps between words. */
function takeLine(cells: Cells, first: number): number[] {
  const { columns, cover, capital } = cells;
  const taken = [first];
  cover[first] = 0;
  for (const cell of taken) {
    const column = cell % columns;
    const reach = 1 + Math.round(capital[cell]! / cellWidth);
    const take = (other: number): void => {
      if (!(cover[other]! > leastCover)) return;
      if (Math.abs(middleOf(cells, other) - middleOf(cells, cell)) > capital[cell]! / 2) return;
      cover[other] = 0;
      taken.push(other);
    };
    take(cell - columns);
    take(cell + columns);
    const last = Math.min(reach, columns - 1 - column);
    for (let step = -Math.min(reach, column); step <= last; step++) take(cell + step);
  }
  return taken;
}

/** Least squares, with the slope of a short line drawn towards level. */
function fitLine(cells: Cells, members: number[]): Line {
  const mean = (value: (cell: number) => number): number =>
    members.reduce((sum, cell) => sum + value(cell), 0) / members.length;
  const x = mean((cell) => centreOf(cells, cell));
  const y = mean((cell) => middleOf(cells, cell));
  const capital = Math.max(
    smallestCapital,
    mean((cell) => cells.capital[cell]!),
  );
  const slope =
    mean((cell) => (centreOf(cells, cell) - x) * (middleOf(cells, cell) - y)) /
    (mean((cell) => (centreOf(cells, cell) - x) ** 2) + capital ** 2);
  let [left, right] = [x, x];
  for (const cell of members) {
    left = Math.min(left, centreOf(cells, cell));
    right = Math.max(right, centreOf(cells, cell));
  }
  return { left, right, middle: y + slope * ((left + right) / 2 - x), slope, capital };
}

/** Uses up `cells.cover`. */
export function findLines(cells: Cells): Line[] {
  const lines: Line[] = [];
  for (let cell = 0; cell < cells.cover.length; cell++) {
    if (cells.cover[cell]! <= leastCover) continue;
    const members = takeLine(cells, cell);
    if (members.length >= fewestCells) lines.push(fitLine(cells, members));
  }
  return lines;
}

/** From top to bottom, the lines that stand side by side, even on a page that lies askew. */
export function inRows<Placed extends Line>(lines: Placed[]): Placed[][] {
  const widest = lines.toSorted((a, b) => b.right - b.left - (a.right - a.left)).slice(0, 5);
  const skew = widest.map(({ slope }) => slope).sort((a, b) => a - b)[widest.length >> 1] ?? 0;
  const level = ({ left, right, middle }: Line): number => middle - (skew * (left + right)) / 2;
  const rows: Placed[][] = [];
  for (const line of lines.toSorted((a, b) => level(a) - level(b))) {
    const first = rows.at(-1)?.[0];
    const isBeside =
      first && level(line) - level(first) < 0.6 * Math.min(line.capital, first.capital);
    if (isBeside) rows.at(-1)!.push(line);
    else rows.push([line]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}
