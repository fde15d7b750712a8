export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rectangle extends Size {
  left: number;
  top: number;
}

/** The least that any screen needs. */
export const SMALLEST: Size = { width: 80, height: 24 };

export const fits = (size: Size, least: Size): boolean => size.width >= least.width && size.height >= least.height;

export const contains = ({ left, top, width, height }: Rectangle, x: number, y: number): boolean =>
  x >= left && x < left + width && y >= top && y < top + height;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
