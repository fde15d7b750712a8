import { writeFileSync } from 'node:fs';
import { type BotName, GAME_IDS, type Skill } from '../../../src/engine/game';
import { botMoves } from '../../../src/engine/run/bots';
import { gameOf } from '../../../src/games/catalogue';
import { goldenFile, goldenSetup, replayLines } from './replays';

const PLAYERS: [seed: string, Skill, BotName | 'solver'][] = [
  ['ember', 'rookie', 'careful'],
  // The seed that most tests play.
  ['1', 'adventurer', 'solver'],
  ['larch', 'master', 'careful'],
  ['rowan', 'adventurer', 'clumsy'],
  ['hazel', 'master', 'reckless'],
];

for (const game of GAME_IDS.map(gameOf)) {
  const replays = PLAYERS.map(([seed, skill, bot]) => {
    const setup = goldenSetup(game, seed, skill);
    const commands =
      bot === 'solver'
        ? (game.solve(setup) ?? [])
        : [...botMoves(game, setup, bot, game.start(setup).state)].map(([command]) => command);
    return `${replayLines(game, setup, commands).join('\n')}\n`;
  });
  writeFileSync(goldenFile(game), replays.join('\n'));
}
