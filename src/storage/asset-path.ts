import { join } from 'node:path';

// This module runs from src/storage in tests, and from dist/lib in the package: two folders down either way.
export const assetPath = (...parts: string[]): string => join(__dirname, '..', '..', 'assets', ...parts);
