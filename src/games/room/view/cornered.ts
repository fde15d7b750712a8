import { around, squaresOf } from '../../../engine/area';
import { stepsApart } from '../../../engine/grid';
import type { Line } from '../../../engine/view';
import type { ToolName } from '../content';
import { canDodge } from '../rules/risk';
import type { Scene } from '../rules/scene';
import { canUse, rangeOf, TOOLS } from '../rules/tools';
import { canStepOn, PLAIN_MOVES, squareAfter, tried, WAIT } from '../rules/turn';
import { commandFor } from '../rules/verbs';
import { placed } from '../senses/traces';
import type { State } from '../state';

const isStruck = ({ events }: Scene): boolean => events.some(({ type }) => type === 'struck');

/** Whether some use of a tool would stop a blow that waiting would not. */
function wouldSave(known: Scene, tool: ToolName): boolean {
  if (!isStruck(tried(known, WAIT))) return false;
  return squaresOf(around(known.player.at, rangeOf(known, tool))).some((target) => {
    if (!canUse(known, tool, target)) return false;
    const used = tried(known, { kind: 'tool', tool, target });
    return !isStruck(TOOLS[tool].isInstant ? tried(used, WAIT) : used);
  });
}

function leastWound(known: Scene, state: State): string {
  const { player } = known;
  const choices = PLAIN_MOVES.flatMap((move) => {
    const at = squareAfter(known, move);
    if (!canStepOn(known, at) || known.monsterAt(at)) return [];
    const strikers = placed(state).filter(({ blows }) => blows.includes(at));
    return { move, wound: strikers.reduce((sum, { monster }) => sum + known.monsterOf(monster).woundTo(player), 0) };
  });
  const { move, wound } = choices.reduce((least, choice) => (choice.wound < least.wound ? choice : least));
  if (wound >= player.data.health) return 'Even the least wound would kill.';
  return `Least wound: ${commandFor(move, player.at)}, -${wound} health.`;
}

/** When every step and waiting are marked, says so and what is left. Takes the scene as the player knows it. */
export function corneredNotices(known: Scene, state: State): Line[] {
  if (canDodge(known, state)) return [];
  const { player, monsters } = known;
  const ways = [
    ...[...new Set(player.data.tools)]
      .filter((tool) => wouldSave(known, tool))
      .map((it) => `Your ${it} could save you.`),
    ...monsters.filter(({ at }) => stepsApart(at, player.at) === 1).map(({ name }) => `You could fight the ${name}.`),
    leastWound(known, state),
  ];
  return [
    { tone: 'bad', text: 'Cornered: no step or wait is safe.' },
    ...ways.map((text): Line => ({ tone: 'cue', text })),
  ];
}
