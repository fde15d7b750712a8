import { writeFileSync } from 'node:fs';
import { type BotName, GAME_IDS, type Skill } from '../../../src/engine/game';
import { botMoves } from '../../../src/engine/run/bots';
import { gameOf } from '../../../src/games/catalogue';
import { goldenFile, goldenSetup, replayLines } from './replays';

const PLAYERS: [seed: string, Skill, BotName][] = [
  ['ember', 'rookie', 'careful'],
  ['alder', 'adventurer', 'careful'],
  ['larch', 'master', 'careful'],
  ['rowan', 'adventurer', 'clumsy'],
  ['hazel', 'master', 'reckless'],
];
const LONGEST = 500;

for (const game of GAME_IDS.map(gameOf)) {
  const replays = PLAYERS.map(([seed, skill, bot]) => {
    const setup = goldenSetup(game, seed, skill);
    const commands = [...botMoves(game, setup, bot, game.start(setup).state)].map(([command]) => command);
    return `${replayLines(game, setup, commands.slice(0, LONGEST)).join('\n')}\n`;
  });
  writeFileSync(goldenFile(game), replays.join('\n'));
}
