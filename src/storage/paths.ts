import { join } from 'node:path';
import envPaths from 'env-paths';

/** A path within the user's data folder: `CAVERNS_HOME`, or the platform's usual place. */
export const dataPath = (...parts: string[]): string =>
  join(process.env.CAVERNS_HOME || envPaths('treasure-caverns', { suffix: '' }).data, ...parts);

// This module runs from src/storage in tests, and from dist/lib in the package: two folders down either way.
export const assetPath = (...parts: string[]): string => join(__dirname, '..', '..', 'assets', ...parts);
