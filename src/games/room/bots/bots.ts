import type { Advice, Bot, BotName } from '../../../engine/game';
import { stepsApart } from '../../../engine/grid';
import { Scene } from '../rules/scene';
import { canStepOn, squareAfter } from '../rules/turn';
import { commandFor } from '../rules/verbs';
import type { Knowledge } from '../senses/knowledge';
import { type BotProfile, Strategy } from './strategy';

export const CAREFUL: BotProfile = { usesTools: true, leastOdds: 0.9, effort: 1, ladderOdds: 0.4, greed: 12 };
const RECIPE: BotProfile = { ...CAREFUL, usesTools: false, leastOdds: 0.5, ladderOdds: 0 };

const STOP: Advice = { command: 'no', reason: 'You have won. Keep what you have.' };

function planner(profile: BotProfile): Bot<Knowledge> {
  const strategy = new Strategy(profile);
  let meant: { advice: Advice; moves: number } | null = null;
  return {
    advise(known: Knowledge): Advice {
      const { question, board } = known;
      if (question?.reason.kind === 'deeper') return STOP;
      if (!question || meant?.moves !== board.moves) {
        const { move, reason } = strategy.next(known);
        meant = { advice: { command: commandFor(move, board.player.at), reason }, moves: board.moves };
      }
      if (!question) return meant.advice;
      return question.command === meant.advice.command
        ? { command: 'yes', reason: 'There is nothing better.' }
        : { command: 'no', reason: 'There is a better move.' };
    },
  };
}

/** Straight for the key and then the exit, attacking whatever comes beside it. */
function reckless({ config, board, question }: Knowledge): Advice {
  if (question) return question.reason.kind === 'deeper' ? STOP : { command: 'yes', reason: 'Why not?' };
  const scene = new Scene(config, board);
  const { player, location, monsters } = scene;
  const foe = monsters.find(({ at }) => stepsApart(at, player.at) === 1);
  const goal = foe?.at ?? (player.hasKey ? board.room.exit : board.room.cradle);
  const way = location.routeTo(goal).wayFrom(player.at);
  return {
    command: way && canStepOn(scene, squareAfter(scene, { kind: 'step', way })) ? `step ${way}` : 'wait',
    reason: 'Onward.',
  };
}

export const botFor = (name: Exclude<BotName, 'clumsy'>): Bot<Knowledge> =>
  name === 'reckless' ? { advise: reckless } : planner(name === 'careful' ? CAREFUL : RECIPE);
