import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Prechecked } from '../../src/storage/prechecked';
import { readText } from '../../src/storage/text-file';

function stored() {
  const folder = mkdtempSync(join(tmpdir(), 'caverns-prechecked-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = [join(folder, 'a.txt'), join(folder, 'b.txt')];
  for (const file of files) writeFileSync(file, 'old');
  const read = vi.fn(() => files.map(readText));
  const assets = new Prechecked('both', files, read, folder);
  assets.store();
  read.mockClear();
  return { folder, files, read, assets };
}

test('unchanged assets are not checked again', () => {
  const { read, assets } = stored();
  expect(assets.load()).toEqual(['old', 'old']);
  expect(read).not.toHaveBeenCalled();
});

test('an edit to any one of them is read, even at the same length', () => {
  const { files, assets } = stored();
  writeFileSync(files[1], 'new');
  expect(assets.load()).toEqual(['old', 'new']);
});

test('a missing asset gets its message', () => {
  const { files, assets } = stored();
  rmSync(files[0]);
  expect(() => assets.load()).toThrow(/a\.txt.*no such file/);
});

test('a torn result is passed over', () => {
  const { folder, assets } = stored();
  writeFileSync(join(folder, 'both.json'), '{"hashes":');
  expect(assets.load()).toEqual(['old', 'old']);
});
