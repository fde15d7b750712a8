import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { takeOver } from '../../src/engine/run/rerun';
import type { Run } from '../../src/engine/run/run';
import { scoreTables } from '../../src/engine/run/scores';
import { scoreOf } from '../../src/engine/view';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { listRuns } from '../../src/storage/runs/history';
import { loadRecording } from '../../src/storage/runs/run-file';
import { markHelped } from '../../src/storage/runs/stored-run';
import { hero } from '../heroes/support';
import { caverns, inHome, jsonLines, newRun, recorded, useFreshHome, winningCommands } from './support';

useFreshHome();

const won = (run: Run) => recorded(run, winningCommands(run));
const tables = () => scoreTables(listRuns().runs);

test('scores stand by game and skill, the best first, with heroes apart', () => {
  const runs = ['1', '2', '3'].map((seed) => newRun('room', { seed }));
  for (const run of [
    ...runs,
    newRun('room', { seed: '4', skill: 'rookie' }),
    newRun('room', { seed: '5', hero: hero() }),
    newRun('caverns'),
  ])
    won(run);
  expect(tables()).toMatchObject([
    { game: 'caverns', skill: 'adventurer', hero: false },
    { game: 'room', skill: 'rookie', hero: false },
    { game: 'room', skill: 'adventurer', hero: false },
    { game: 'room', skill: 'adventurer', hero: true },
  ]);
  const best = runs.map(({ view }) => (view.ending ? scoreOf(view.ending) : 0)).sort((a, b) => b - a);
  expect(tables()[2]?.runs.map((run) => run.score)).toEqual(best);
});

test('hints, revealing and taking over each keep a run out of the tables', () => {
  const commands = winningCommands(newRun('room'));
  const hinted = newRun('room');
  hinted.hint();
  const recording = loadRecording(won(hinted));
  recorded(takeOver(hinted.game, recording, 3), commands.slice(3));
  const revealed = recorded(newRun('room'), []);
  markHelped(revealed);
  const resumed = ActiveRun.resume(revealed);
  for (const command of commands) resumed.play(command);
  resumed.close();

  expect(
    listRuns()
      .runs.map((run) => `${run.outcome}, ${run.unranked}`)
      .sort(),
  ).toEqual(['won, helped', 'won, helped', 'won, taken over']);
  expect(tables()).toEqual([]);
});

test('the list is the same with its index damaged or gone', () => {
  won(newRun('room'));
  recorded(newRun('caverns'), ['wait']);
  const list = listRuns();
  writeFileSync(inHome('runs', 'index-2.jsonl'), '{"path":1}\n{"pa');
  expect(listRuns()).toEqual(list);
  rmSync(inHome('runs', 'index-2.jsonl'));
  expect(listRuns()).toEqual(list);
});

test('an id from the scores opens its replay, and resume passes over finished runs', () => {
  recorded(newRun('room', { seed: '2', name: 'Early' }), []);
  won(newRun('room', { name: 'Late' }));
  const [late, early] = jsonLines(caverns(['scores', '--json']).stdout);
  expect([late.rank, early.rank]).toEqual([1, null]);
  expect(caverns(['scores']).stdout).toContain(early.id);
  expect(caverns(['replay', early.id]).stdout).toContain('played by Early');
  expect(caverns(['replay']).stdout).toContain('played by Late');
  expect(caverns(['resume']).stdout).toContain('Early');
  expect(caverns(['resume', late.id])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('this run is over'),
  });
});
