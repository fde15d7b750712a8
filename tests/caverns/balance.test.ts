import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../src/engine/game';
import { botGame, botMoves, solvedRun } from '../../src/engine/run/bots';
import { caverns } from '../../src/games/caverns/game';
import { TARGETS } from '../bench/balance';
import { guardFigures, replayed } from '../bench/solutions';
import { guardedPieces, search, staged as stagedPiece } from './pieces-stage';
import { seeds, setupOf, staged, times } from './support';

// A quick slice of `npm run bench -- caverns`. The planning bots are slow, and so play the fewest.
const GAMES = { careful: 5, clumsy: 5, recipe: 12, reckless: 30 };

describe.each(SKILLS)('on %s', (skill) => {
  const level = SKILLS.indexOf(skill);

  test.each(Object.keys(GAMES))('%s wins within its band, widened for so few games, and is never stuck', (bot) => {
    const games = GAMES[bot];
    const endings = seeds(games).map((seed) => botGame(caverns, setupOf(seed, skill), bot).ending);
    const share = (100 * endings.filter((ending) => ending === 'victory').length) / games;
    const [least, most] = TARGETS.caverns.bots[bot][level];
    // Two standard errors, at the edge of the band.
    const slack = (edge) => 2 * Math.sqrt((edge * (100 - edge)) / games) + 100 / games;
    expect(endings).not.toContain('stuck');
    expect(share).toBeGreaterThanOrEqual(least - slack(least));
    expect(share).toBeLessThanOrEqual(most + slack(most));
  });

  test('the solver wins a slice through the real engine, with no fight under the floor', () => {
    const solutions = seeds(skill === 'adventurer' ? 5 : 2).map((seed) =>
      replayed('caverns', skill, seed, solvedRun(caverns, setupOf(seed, skill)).commands),
    );
    const chances = solutions.flatMap(({ fights }) => fights.map(({ chance }) => chance));
    expect(Math.min(...chances)).toBeGreaterThanOrEqual(TARGETS.caverns.floor[level]);
    if (skill !== 'adventurer') return;
    const headOn = guardFigures(solutions).filter(([measure]) => measure.startsWith('Just attacking a guard'));
    expect(headOn.map(([, , , isMet]) => isMet)).toEqual([true, true]);
  });
});

test('the solver is not distracted by oil to spare', () => {
  const { commands } = solvedRun(caverns, setupOf('100097', 'rookie'));
  expect(commands.filter((command) => command === 'examine').length).toBeLessThan(8);
});

test('the solver takes another line when the dice lose a fight on the way to the first guard', () => {
  expect(solvedRun(caverns, setupOf('100277', 'master'))?.run.view.outcome).toBe('won');
});

test('the careful bot goes round a beast that stands between it and an artefact', () => {
  const run = staged('.f1.\n.@..\n....', { player: { lit: false } });
  const here = run.state.caves[run.state.cave];
  here.items = [{ item: run.item('Elixir'), at: run.foe.at + 1 }];
  Object.assign(run.foe, { mood: 'searching', goal: run.player.at });
  const [[first]] = botMoves(caverns, run.setup, 'careful', run.state);
  expect(first).toMatch(/^(step east|take elixir)$/);
});

test('a search finds the same, whatever was worked out before it', () => {
  for (const piece of guardedPieces.slice(0, 8)) {
    const delve = stagedPiece(piece, { kit: 'armed', seed: 1 });
    const found = (attempt) => search(delve, { moves: 2500, enough: 1, ploys: true }, attempt).commands;
    const first = found(0);
    found(1);
    expect(found(0), piece.name).toEqual(first);
  }
});

test('the careful bot takes the long way round a beast that fills a corridor', () => {
  // No way is quiet, since the ox would hear the rubble.
  const picture = ['.........', ...times(5, '.#######.'), '.@...a.1,'].join('\n');
  const run = staged(picture, { player: { lit: false } });
  run.lay('Elixir', '1');
  for (const [, events] of botMoves(caverns, run.setup, 'careful', run.state))
    if (events.some(({ type }) => type === 'took' || type === 'place')) break;
  expect(run.pack()).toContain('Elixir');
});
