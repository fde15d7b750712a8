import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRunFile } from '../../src/storage/runs/run-file';
import { markHelped } from '../../src/storage/runs/stored-run';
import { readSummary, summaryOf, withSummary } from '../../src/storage/runs/summary';
import { edit, newRun, recorded, useFreshHome } from './support';

useFreshHome();

const stored = () => recorded(newRun('room', { name: 'किताब' }), ['wait']);

test("a closed run's summary is that of the whole file, with its comment or without, and follows a new mark", () => {
  const path = stored();
  markHelped(path);
  const whole = summaryOf(readRunFile(path));
  expect([readSummary(path), whole.marks]).toEqual([whole, ['helped']]);
  edit(path, (text) => text);
  expect(readSummary(path)).toEqual(whole);
});

test('it is read from the comment, unless that has been changed', () => {
  const path = stored();
  const file = readRunFile(path);
  edit(path, (text) => text);
  const standing = { ...file.save.standing, moves: 7 };
  writeFileSync(path, withSummary(readFileSync(path), { ...file, save: { ...file.save, standing } }));
  expect(readSummary(path).moves).toBe(7);
  writeFileSync(path, readFileSync(path, 'latin1').replace('"moves":7', '"moves":8'), 'latin1');
  expect(readSummary(path).moves).toBe(1);
});

test('a sound comment does not hide damage behind it', () => {
  const path = stored();
  writeFileSync(path, readFileSync(path).subarray(0, -20));
  expect(() => readSummary(path)).toThrow('cut short');
});
