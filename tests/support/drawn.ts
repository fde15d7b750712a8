import { SIZE } from '../../src/engine/grid';

/** A room drawn in ASCII, set in the corner of a walled grid. Letters and `@` mark floor squares to `find`. */
export function drawn(picture: string) {
  const rows = picture.trim().split('\n');
  const marked = Array.from({ length: SIZE }, (_, y) => (rows[y]?.trim() ?? '').padEnd(SIZE, '#')).join('');
  return { grid: marked.replace(/[^#|.,~"+]/g, '.'), find: (mark: string) => marked.indexOf(mark) };
}
