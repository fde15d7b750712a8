import { joins } from './picture';

const TALLEST = 11;

const isUpright = (marks: string): boolean => /^[ |]*$/.test(marks);

/** The picture at twice its width and up to eleven rows tall, for a view of the map alone. */
export function enlarge(picture: string[]): string[] {
  // A row of upright lines can be drawn twice without changing what joins what.
  const hasRoom = picture.length + picture.filter(isUpright).length <= TALLEST;
  return picture.flatMap((marks, row) => {
    const pairs = Array.from(marks, (mark, column) => mark + (joins(picture, [row, column], 'east') ? '-' : ' '));
    const wide = pairs.join('').trimEnd();
    return hasRoom && isUpright(marks) ? [wide, wide] : [wide];
  });
}
