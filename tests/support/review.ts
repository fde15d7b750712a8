import type { GameId, VowName } from '../../src/engine/game';
import { botMoves } from '../../src/engine/run/bots';
import { Recording } from '../../src/engine/run/recording';
import { Review } from '../../src/engine/run/review';
import { Run } from '../../src/engine/run/run';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';

export function searched(review: Review) {
  for (const _ of review.search());
  return review;
}

const found = new Map<string, { seed: string; commands: string[]; review: Review }>();

/** The first Rookie run that the reckless bot loses in a fight for which there was a better line. */
export function rashLoss(id: GameId, vows: VowName[] = []) {
  const [game, key] = [gameOf(id), `${id} ${vows}`];
  for (let count = 1; !found.has(key); count++) {
    if (count > 50) throw new Error('No seed came to that.');
    const seed = `${count}`;
    const run = Run.start(game, newSetup({ game: id, seed, skill: 'rookie', name: 'Mira', quick: true, vows }));
    const commands = [...botMoves(game, run.setup, 'reckless', game.start(run.setup).state)].map(([each]) => each);
    for (const command of commands) run.play(command);
    const review = new Review(game, new Recording(run.setup, game.rules, [], run.record().moves));
    const last = review.fights.at(-1);
    if (last && !last.won && searched(review) && last.line) found.set(key, { seed, commands, review });
  }
  return found.get(key);
}
