import { aimed } from '../../../engine/aim';
import { type Area, areaOf, around, holds, overlap, where } from '../../../engine/area';
import { type Action, Commands, type Verb } from '../../../engine/commands';
import { beside, DIRECTIONS, type Direction, isDirection, isEdge, OPPOSITE, type Square } from '../../../engine/grid';
import { capitalise } from '../../../engine/words';
import { TOOL_NAMES, type ToolName } from '../content';
import type { RoomEvent } from '../events';
import { cluesIn } from '../senses/clues';
import { placed } from '../senses/traces';
import type { Reason, RoomSetup, State } from '../state';
import { DESCEND, goDeeper, makeMove, sceneOf } from './progress';
import { isRunningOut, spareMoves } from './quiet';
import { riskOf } from './risk';
import { configOf, type Scene } from './scene';
import { rangeOf, TOOLS, verbFor } from './tools';
import { canStepOn, type Move, tried, WAIT } from './turn';

export interface Context {
  setup: RoomSetup;
  state: State;
  events: RoomEvent[];
}

type RoomVerb = Verb<Context, Reason>;

export function commandFor(move: Move, from: Square): string {
  if (move.kind === 'step') return `step ${move.way}`;
  if (move.kind !== 'tool') return move.kind;
  const command = `${verbFor(move.tool)} ${move.tool}`;
  return TOOLS[move.tool].aim ? aimed(command, from, move.target) : command;
}

const actionFor = ({ setup, state, events }: Context, command: string, move: (at: Square) => Move): Action<Reason> => ({
  command,
  confirm: (target) => riskOf(sceneOf(setup, state), state, move(target)),
  perform: (target) => events.push(...makeMove(setup, state, move(target))),
});

/** Why there is no step that way, or null. The squares beside the player are always lit, so this tells nothing new. */
function obstacle(scene: Scene, way: Direction): string | null {
  const { player, room } = scene.board;
  const next = beside(player.at, way);
  if (next !== null && canStepOn(scene, next)) return null;
  if (next === room.entrance) return 'The door you came in by is barred.';
  if (next !== room.exit) return `Solid stone lies to the ${way}.`;
  return scene.player.hasKey ? 'The exit is bolted until the uproar ends.' : 'The exit is locked. Find the key.';
}

/** Whether a walk has come to somewhere that the player would want to think. */
function shouldStop(context: Context, way: Direction): boolean {
  const { setup, state } = context;
  const scene = sceneOf(setup, state);
  const { at } = state.player;
  const next = beside(at, way) as Square;
  const isWary = placed(state).some(
    ({ blows, rouses, monster }) => blows.length + rouses.length > 0 || monster.at === next,
  );
  const isPlain = scene.location.isBare(next) && !scene.location.isLoose(next);
  if (isWary || !isPlain || riskOf(scene, state, { kind: 'step', way })) return true;
  // With the quiet running out, a walk must not overshoot its turning.
  if (isRunningOut(scene) && spareMoves(tried(scene, { kind: 'step', way })) < spareMoves(scene)) return true;
  const isWall = (square: Square): boolean => holds(state.memory.known, square) && !scene.location.isFloor(square);
  const behind = beside(at, OPPOSITE[way]) as Square;
  const sides = DIRECTIONS.filter((side) => side !== way && side !== OPPOSITE[way]);
  return sides.some((side) => isWall(beside(behind, side) as Square) && !isWall(beside(at, side) as Square));
}

function walk(context: Context, way: Direction): void {
  const { setup, state, events } = context;
  for (;;) {
    const before = cluesIn(sceneOf(setup, state));
    events.push(...makeMove(setup, state, { kind: 'step', way }));
    if (events.length > 0) return;
    const { hum, scent, draught } = cluesIn(sceneOf(setup, state));
    const isColder = (hum ?? 0) > (before.hum ?? Infinity) || (scent?.paces ?? 0) > (before.scent?.paces ?? Infinity);
    if (isColder || draught !== before.draught || shouldStop(context, way)) return;
  }
}

const walking = (verb: 'step' | 'go'): RoomVerb => ({
  actions(context): Action<Reason>[] {
    const scene = sceneOf(context.setup, context.state);
    return DIRECTIONS.filter((way) => !obstacle(scene, way)).map((way) => {
      const action = actionFor(context, `${verb} ${way}`, () => ({ kind: 'step', way }));
      return verb === 'step' ? action : { ...action, perform: () => walk(context, way) };
    });
  },
  refusal: ({ setup, state }, words) =>
    (isDirection(words) && obstacle(sceneOf(setup, state), words)) || 'Which way: north, south, east or west?',
});

const simple = (move: Move): RoomVerb => ({
  actions: (context) => [actionFor(context, move.kind, () => move)],
  refusal: () => `Just say "${move.kind}".`,
});

const clap: RoomVerb = {
  ...simple({ kind: 'clap' }),
  barred: ({ setup }) => (configOf(setup).talents.mayClap ? null : 'You have vowed never to clap.'),
};

function targetsFor(scene: Scene, state: State, tool: ToolName): Area {
  const near = around(state.player.at, rangeOf(scene, tool));
  if (TOOLS[tool].aim?.at === 'monster') return overlap(near, areaOf(placed(state).map(({ monster }) => monster.at)));
  const { location } = scene;
  const mayBeBare = (square: Square): boolean =>
    holds(state.memory.known, square) ? location.isBare(square) : !isEdge(square);
  return where(near, (square) => square !== state.player.at && mayBeBare(square));
}

function toolAction(context: Context, tool: ToolName): Action<Reason>[] {
  const { aim, about, suits = () => true } = TOOLS[tool];
  const scene = sceneOf(context.setup, context.state);
  const action = actionFor(context, `${verbFor(tool)} ${tool}`, (target) => ({ kind: 'tool', tool, target }));
  const offer = { label: capitalise(tool), detail: about, ...action };
  if (!aim) return suits(scene, scene.player.at) ? [{ care: 'named', ...offer }] : [];
  const targets = where(targetsFor(scene, context.state, tool), (square) => suits(scene, square));
  return targets.some(Boolean) ? [{ aim: targets, ...offer }] : [];
}

const handling = (verb: 'throw' | 'use'): RoomVerb => ({
  actions: (context) =>
    TOOL_NAMES.filter((tool) => verbFor(tool) === verb && context.state.player.tools.includes(tool)).flatMap((tool) =>
      toolAction(context, tool),
    ),
  refusal({ state: { player } }, words) {
    const tool = player.tools.find((it) => it === words.split(' ')[0]);
    if (!tool) return words ? `You have no such thing to ${verb}.` : `You have nothing to ${verb} just now.`;
    if (verbFor(tool) !== verb) return `Say "${verbFor(tool)} ${tool}".`;
    if (TOOLS[tool].suits) return `Not here. ${TOOLS[tool].about}`;
    return TOOLS[tool].aim ? `No monster is near enough for the ${tool}.` : `Just say "${verb} ${tool}".`;
  },
});

const descend: RoomVerb = {
  actions: ({ setup, state, events }) =>
    state.player.at === state.room.exit
      ? [{ command: DESCEND, perform: () => events.push(...goDeeper(setup, state)) }]
      : [],
  refusal: () => 'The way down is beyond the exit.',
};

function decline({ state, events }: Context, reason: Reason): void {
  if (reason.kind === 'deeper') state.end = { kind: 'escaped' };
  events.push({ type: reason.kind === 'deeper' ? 'home' : 'held' });
}

export const COMMANDS: Commands<Context, Reason> = new Commands(
  {
    step: walking('step'),
    go: walking('go'),
    wait: simple(WAIT),
    clap,
    throw: handling('throw'),
    use: handling('use'),
    [DESCEND]: descend,
  },
  decline,
);
