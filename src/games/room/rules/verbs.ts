import { aimed, tooFar, whyUnsuited } from '../../../engine/aim';
import { type Area, areaOf, around, holds, include, overlap, where, without } from '../../../engine/area';
import { type Action, Commands, type Verb } from '../../../engine/commands';
import {
  beside,
  DIRECTIONS,
  type Direction,
  isDirection,
  OPPOSITE,
  type Square,
  stepsApart,
} from '../../../engine/grid';
import { perObject } from '../../../engine/memo';
import { capitalise } from '../../../engine/words';
import { TOOL_NAMES, type ToolName } from '../content';
import type { RoomEvent } from '../events';
import { INSIDE } from '../model/location';
import { cluesIn } from '../senses/clues';
import { placed } from '../senses/traces';
import type { Reason, RoomSetup, State } from '../state';
import { DESCEND, goDeeper, makeMove, sceneOf } from './progress';
import { isRunningOut } from './quiet';
import { riskOf } from './risk';
import type { Scene } from './scene';
import { rangeOf, TOOLS, verbFor } from './tools';
import { canStepOn, type Move, tried, WAIT } from './turn';
import { bestWayOut, spareOn } from './way-out';

interface Context {
  setup: RoomSetup;
  state: State;
  /** As things stand before the command. */
  scene: Scene;
  events: RoomEvent[];
}

export const contextOf = (setup: RoomSetup, state: State): Context => ({
  setup,
  state,
  scene: sceneOf(setup, state),
  events: [],
});

type RoomVerb = Verb<Context, Reason>;

export function commandFor(move: Move, from: Square): string {
  if (move.kind === 'step') return `step ${move.way}`;
  if (move.kind !== 'tool') return move.kind;
  const command = `${verbFor(move.tool)} ${move.tool}`;
  return TOOLS[move.tool].aim ? aimed(command, from, move.target) : command;
}

/** A move on offer. It is a class because every view lists a dozen, and closures would be most of their weight. */
class MoveAction implements Action<Reason> {
  constructor(
    private readonly context: Context,
    readonly command: string,
    private readonly move: Move,
  ) {}

  confirm(target: Square): Reason | null {
    return riskOf(this.context.scene, this.context.state, this.aimedAt(target));
  }

  perform(target: Square): void {
    const { setup, state, events } = this.context;
    events.push(...makeMove(setup, state, this.aimedAt(target)));
  }

  private aimedAt(target: Square): Move {
    return this.move.kind === 'tool' ? { ...this.move, target } : this.move;
  }
}

/** Why there is no step that way, or null. The squares beside the player are always lit, so this tells nothing new. */
function obstacle(scene: Scene, way: Direction): string | null {
  const { player, room } = scene.board;
  const next = beside(player.at, way);
  if (next !== null && canStepOn(scene, next)) return null;
  if (next === room.entrance) return 'The door you came in by is barred.';
  if (next !== room.exit) return `Solid stone lies to the ${way}.`;
  return scene.player.hasKey ? 'The exit is bolted until the uproar ends.' : 'The exit is locked. Find the key.';
}

const spareMoves = (scene: Scene): number => spareOn(scene, bestWayOut(scene, scene.monsters));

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
  if (isRunningOut(scene) && spareMoves(tried(scene, { kind: 'step', way })) !== spareMoves(scene)) return true;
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

function walking(verb: 'step' | 'go'): RoomVerb {
  const ways = DIRECTIONS.map((way) => ({ command: `${verb} ${way}`, move: { kind: 'step', way } as const }));
  return {
    actions(context) {
      const actions: Action<Reason>[] = [];
      for (const { command, move } of ways) {
        if (obstacle(context.scene, move.way)) continue;
        const action = new MoveAction(context, command, move);
        if (verb === 'go') action.perform = () => walk(context, move.way);
        actions.push(action);
      }
      return actions;
    },
    refusal: ({ scene }, words) =>
      (isDirection(words) && obstacle(scene, words)) || 'Which way: north, south, east or west?',
  };
}

const simple = (move: Move): RoomVerb => ({
  actions: (context) => [new MoveAction(context, move.kind, move)],
  refusal: () => `Just say "${move.kind}".`,
});

const clap: RoomVerb = {
  ...simple({ kind: 'clap' }),
  barred: ({ scene }) => (scene.player.talents.mayClap ? null : 'You have vowed never to clap.'),
};

/** Unknown ground may be bare, so it can be aimed at. */
function targetsFor({ scene, state }: Context, tool: ToolName): Area {
  const { player, memory } = state;
  const near = around(player.at, rangeOf(scene, tool));
  if (TOOLS[tool].aim?.at === 'monster') return overlap(near, areaOf(placed(state).map(({ monster }) => monster.at)));
  const taken = overlap(memory.known, scene.location.obstacles);
  include(taken, player.at);
  return without(overlap(near, INSIDE), taken);
}

/** Null if there is nothing to use it on. */
function toolAction(context: Context, tool: ToolName): Action<Reason> | null {
  const { aim, about, suits } = TOOLS[tool];
  const { scene } = context;
  const reach = aim ? targetsFor(context, tool) : areaOf([scene.player.at]);
  const targets = suits ? where(reach, (square) => suits(scene, square)) : reach;
  if (!targets.some(Boolean)) return null;
  const move: Move = { kind: 'tool', tool, target: scene.player.at };
  const action: Action<Reason> = new MoveAction(context, `${verbFor(tool)} ${tool}`, move);
  action.label = capitalise(tool);
  action.detail = about;
  if (aim) {
    const range = rangeOf(scene, tool);
    action.aim = targets;
    const { at } = scene.player;
    const needs = TOOLS[tool].needs ?? (aim.at === 'monster' ? 'a monster that you have placed' : 'bare floor');
    action.whyNot = (target) => (stepsApart(at, target) > range ? tooFar(range) : whyUnsuited(at, target, needs));
  }
  if (!aim || verbFor(tool) === 'use') action.care = 'named';
  return action;
}

/** Each kind once, in the order of their list. */
const kindsAmong = perObject((tools: ToolName[]) => TOOL_NAMES.filter((tool) => tools.includes(tool)));

const toolsFor = ({ state }: Context, verb: string): ToolName[] =>
  kindsAmong(state.player.tools).filter((tool) => verbFor(tool) === verb);

const handling = (verb: 'throw' | 'use'): RoomVerb => ({
  actions: (context) =>
    toolsFor(context, verb)
      .map((tool) => toolAction(context, tool))
      .filter((action) => action !== null),
  listing: (context) =>
    toolsFor(context, verb).map((tool) => ({ command: `${verb} ${tool}`, label: capitalise(tool) })),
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
