import { expect, test } from 'vitest';
import { Race } from '../../src/engine/run/race';
import { Recording } from '../../src/engine/run/recording';
import type { View } from '../../src/engine/view';
import { drawnView } from '../support/view';
import { newRun } from './support';

const { setup } = newRun('room', { name: 'Ada' });

const at = (turn: number, prizes: number, health = 20, parts: Partial<View> = {}) =>
  drawnView('@', {
    progress: { turn, prize: 'chest', prizes },
    meters: [{ label: 'Health', value: health, max: 20, text: '' }],
    ...parts,
  }).view;

const ended = (outcome: View['outcome'], points: number): Partial<View> => ({
  outcome,
  ending: { kind: '', cause: 'Slain by the Golem in the Crypt', story: '', score: [{ label: '', points }] },
});

const recordingOf = (views: View[]) =>
  new Recording(
    setup,
    2,
    [],
    views.map((view) => ['', [], [view]]),
  );

// She gains a chest, is robbed of it, regains it with another, and dies.
const ADA = recordingOf([at(0, 0), at(3, 0), at(3, 1, 15), at(5, 0, 15), at(8, 2, 9), at(9, 2, 0, ended('lost', 300))]);
const race = new Race(ADA, 2);

test('the rival is shown as each turn left her, and nothing of where she was or what she met', () => {
  expect([0, 2, 3, 4, 5, 8, 9, 50].map((turn) => race.standingText(at(turn, 0)))).toEqual([
    'Ada: 0 chests, 20 health',
    'Ada: 0 chests, 20 health',
    'Ada: 1 chest, 15 health',
    'Ada: 1 chest, 15 health',
    'Ada: 0 chests, 15 health',
    'Ada: 2 chests, 9 health',
    'Ada: 2 chests, lost at turn 9',
    'Ada: 2 chests, lost at turn 9',
  ]);
  expect(race.standingAt(at(50, 0))).toEqual({ turn: 9, prizes: 2, health: 0, outcome: 'lost' });
});

test('each prize gives a split against the turn at which the rival first held as many', () => {
  const split = (turn: number, prizes: number) => race.split(at(turn, prizes - 1), at(turn, prizes));
  expect([split(2, 1), split(3, 1), split(11, 2), split(12, 3)]).toEqual([
    { tone: 'good', text: 'Chest 1 at turn 2: 1 turn ahead of Ada.' },
    { tone: 'plain', text: 'Chest 1 at turn 3: level with Ada.' },
    { tone: 'bad', text: 'Chest 2 at turn 11: 3 turns behind Ada.' },
    { tone: 'good', text: 'Chest 3 at turn 12: more than Ada.' },
  ]);
  expect(race.split(at(1, 1), at(2, 1))).toBeNull();
});

test('the two runs are shown side by side, and a win beats any loss', () => {
  const result = (outcome: View['outcome'], points: number) =>
    race.sideBySide(recordingOf([at(0, 0), at(4, 1), at(7, 1, 5, ended(outcome, points))]));
  expect(result('won', 200)).toEqual({
    rows: [
      ['', 'You', 'Ada'],
      ['Result', 'won', 'lost'],
      ['Score', '200', '300'],
      ['Turns', '7', '9'],
      ['Moves', '2', '5'],
      ['Chest 1, at turn', '4', '3'],
      ['Chest 2, at turn', '-', '8'],
    ],
    verdict: 'You beat Ada.',
  });
  expect([299, 300, 310].map((points) => result('lost', points).verdict)).toEqual([
    'Ada beat you by 1 point.',
    'You and Ada are level.',
    'You beat Ada by 10 points.',
  ]);
});

test('a rival who has not finished is not beaten', () => {
  const unfinished = new Race(recordingOf([at(0, 0), at(2, 0)]), 2);
  expect(unfinished.standingText(at(3, 0))).toBe('Ada: 0 chests, stopped at turn 2');
  expect(unfinished.sideBySide(ADA).verdict).toBe('Ada has not finished.');
});

test('under other rules there is no race, but the results still compare', () => {
  const old = new Race(ADA, 3);
  expect(old.notice).toContain('another world');
  expect([old.standingText(at(3, 0)), old.split(at(3, 0), at(3, 1))]).toEqual([null, null]);
  expect(old.sideBySide(ADA).rows).toContainEqual(['Score', '300', '300']);
});
