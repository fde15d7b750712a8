import { beside, DIRECTIONS, type Direction, SIZE, type Square, stepsApart } from '../../../engine/grid';
import { isHeard } from '../../../engine/noise';
import type { ToolName } from '../content';
import { locationOf, QUIET_COST } from '../model/location';
import type { Monster } from '../model/monster';
import { TONIC } from '../model/player';
import { type LyingItem, removeProp } from '../state';
import { oddsAgainst } from './combat';
import { allowForWayOut, changeQuiet, creak, disturb, heedQuiet, isRunningOut } from './quiet';
import type { Scene, Sound } from './scene';
import { landingOf, TOOLS } from './tools';
import { fallsOn, STEP_NOISE } from './twists';

/** One thing that the player does. */
export type Move =
  | { kind: 'step'; way: Direction }
  | { kind: 'wait' }
  | { kind: 'clap' }
  | { kind: 'tool'; tool: ToolName; target: Square };

/** Settles a fight, and gives the health that the player has left. */
export type FightResolver = (scene: Scene, foe: Monster) => number;

export const WAIT: Move = { kind: 'wait' };
export const PLAIN_MOVES: Move[] = [WAIT, ...DIRECTIONS.map((way): Move => ({ kind: 'step', way }))];
export const CLAP = 5;
/** The key shows the whole room as it is lifted. */
const GLEAM = 2 * SIZE;
const FIGHT_NOISE = 5;
/** A keeper that is awake sees from this near that the key has gone. */
const KEEPER_SIGHT = 2;

/** For trying a move out: the fight is won, at its average cost. */
const onAverage: FightResolver = ({ player }, foe) =>
  Math.max(1, player.data.health - Math.round(oddsAgainst(player, foe).cost));

/** Where the player stands after a move. */
export function squareAfter({ player }: Scene, move: Move): Square {
  if (move.kind === 'step') return beside(player.at, move.way) as Square;
  return move.kind === 'tool' && TOOLS[move.tool].carries ? move.target : player.at;
}

export const canStepOn = ({ location, player, board }: Scene, square: Square): boolean =>
  location.isFloor(square) || (square === board.room.exit && player.hasKey && board.uproar === 0);

function ringKey(scene: Scene): number {
  const { player, board } = scene;
  const reach = scene.isThundering ? 0 : player.muffled(board.room.ring, board.moves);
  scene.sound(player.at, reach, 'ring');
  const { keeper } = scene;
  // Judged before the keeper moves, so that the paces on the screen are the ones that count.
  if (reach > 0 && keeper && !keeper.isHelpless)
    scene.isKeyHeard ||= isHeard(board.room.grid, { at: player.at, reach }, keeper.at);
  return reach;
}

function pickUp(scene: Scene, item: LyingItem): void {
  const { player, board, events } = scene;
  const { kind, name, tool } = item;
  const points = Math.round((item.points * (100 + player.talents.charm)) / 100);
  board.room = scene.location.without(item);
  scene.location = locationOf(board.room);
  player.data.pack = [...player.data.pack, { kind, name, points }];
  if (kind === 'key') {
    events.push({ type: 'key', ring: ringKey(scene) });
    scene.echo(player.at, GLEAM);
    allowForWayOut(scene);
    return;
  }
  player.drink();
  if (tool) player.data.tools = [...player.data.tools, tool];
  scene.sound(player.at, scene.twist.lidNoise);
  events.push({ type: 'chest', name, points, tonic: TONIC, tool, cost: disturb(scene, QUIET_COST.chest) });
}

/** A snare set in the wrong place is a slip, and shouldn't cost the room. */
function regainSnare({ board, player, events }: Scene): void {
  const snare = board.props.find(({ tool, at }) => tool === 'snare' && at === player.at);
  if (!snare) return;
  removeProp(board, snare);
  player.data.tools = [...player.data.tools, 'snare'];
  events.push({ type: 'regained' });
}

function fight(scene: Scene, foe: Monster, resolveFight: FightResolver): void {
  const { data } = scene.player;
  data.health = resolveFight(scene, foe);
  data.isWhetted = false;
  if (data.health === 0) {
    scene.events.push({ type: 'slain', foe: foe.name });
    return;
  }
  data.skill++;
  scene.remove(foe);
  scene.sound(data.at, FIGHT_NOISE);
  scene.events.push({ type: 'victory', foe: foe.name, skill: data.skill, foeSkill: foe.data.skill });
}

function step(scene: Scene, way: Direction, resolveFight: FightResolver): void {
  const { player, board, twist } = scene;
  const to = beside(player.at, way) as Square;
  const isTurn = player.data.heading !== null && player.data.heading !== way;
  player.moveTo(to);
  if (!player.talents.isLightFooted) {
    scene.sound(to, player.muffled(STEP_NOISE, board.moves));
    if (isTurn && twist.turnNoise > STEP_NOISE) scene.sound(to, player.muffled(twist.turnNoise, board.moves), 'grit');
  }
  scene.echo(to, STEP_NOISE);
  if (scene.location.isLoose(to)) creak(scene);
  if (fallsOn(board.moves, twist.alarm) && player.hasKey && ringKey(scene) > 0) scene.events.push({ type: 'alarm' });
  const foe = scene.monsterAt(to);
  const item = scene.location.itemAt(to);
  if (foe) fight(scene, foe, resolveFight);
  else if (item) pickUp(scene, item);
  else regainSnare(scene);
}

function act(scene: Scene, move: Move, resolveFight: FightResolver): void {
  const { player } = scene;
  if (move.kind === 'step') step(scene, move.way, resolveFight);
  else if (move.kind === 'clap') {
    scene.events.push({ type: 'clap' });
    scene.sound(player.at, CLAP, 'clap');
    scene.echo(player.at, CLAP);
  } else if (move.kind === 'tool') {
    const { aim, use } = TOOLS[move.tool];
    player.spend(move.tool);
    scene.events.push({ type: 'tool', tool: move.tool });
    use(scene, aim?.at === 'square' ? landingOf(scene, move.target) : move.target);
  }
}

function moveMonster(monster: Monster, scene: Scene): void {
  const { data } = monster;
  if (data.ailment) {
    if (data.recovery > 0 && --data.recovery === 0) data.ailment = null;
  } else if (data.lure !== null) {
    if (!monster.approach(data.lure, 2, scene) || data.at === data.lure) data.lure = null;
  } else if (data.hunt > 0) {
    const isLongStride = data.hunt-- % 2 === 1 || scene.board.uproar > 0;
    monster.approach(scene.player.at, isLongStride ? 2 : 1, scene);
  } else if (!monster.gait.move(monster, scene)) monster.idle?.move(monster, scene);
}

function feud(scene: Scene): void {
  for (const monster of scene.monsters) {
    const rival = scene.monsters.find((other) => stepsApart(other.at, monster.at) === 1);
    if (rival && !monster.isHelpless && monster.wouldBrawl(rival, scene)) monster.brawl(rival, scene);
  }
}

/** Whether a noise reaches a monster that heeds noises. */
function reaches({ board }: Scene, sound: Sound, { gait: { ears }, at }: Monster): boolean {
  if (!ears || (sound.kind === 'grit' && ears.missesGrit)) return false;
  return (sound.kind === 'clap' && ears.hearsAnyClap) || isHeard(board.room.grid, sound, at, ears.keenness);
}

/** The loudest noise that reaches it, and of two as loud the first. */
function heededBy(scene: Scene, monster: Monster): Sound | null {
  let loudest: Sound | null = null;
  for (const sound of scene.sounds)
    if (sound.reach > (loudest?.reach ?? 0) && reaches(scene, sound, monster)) loudest = sound;
  return loudest;
}

function missKey(scene: Scene, keeper: Monster): void {
  const { room } = scene.board;
  if (keeper.isHelpless || keeper.data.hunt > 0 || !scene.player.hasKey) return;
  const heard = scene.isKeyHeard;
  if (!heard && (keeper.mood === 'asleep' || stepsApart(keeper.at, room.cradle) > KEEPER_SIGHT)) return;
  Object.assign(keeper.data, { hunt: room.stamina, goal: null, timer: 0 });
  scene.events.push({ type: 'robbed', foe: keeper.name, heard });
}

function notice(scene: Scene): void {
  if (scene.isThundering) {
    scene.sounds.length = 0;
    scene.events.push({ type: 'thunder' });
  }
  const { keeper } = scene;
  if (keeper) missKey(scene, keeper);
  heedQuiet(scene);
  for (const monster of scene.monsters) {
    if (!monster.isItself) continue;
    const sound = heededBy(scene, monster);
    if (sound) monster.gait.ears?.hear(monster, sound.at, scene);
    monster.gait.look?.(monster, scene);
  }
}

/**
 * The player moves, then the monsters, and only then do they look and listen. So nothing acts on what it has only just
 * noticed, and its next blow can always be shown.
 */
export function play(scene: Scene, move: Move, resolveFight: FightResolver = onAverage): void {
  const { board, player } = scene;
  if (move.kind === 'tool' && TOOLS[move.tool].isInstant) {
    act(scene, move, resolveFight);
    return;
  }
  board.moves++;
  if (isRunningOut(scene)) changeQuiet(scene, -1);
  act(scene, move, resolveFight);
  player.data.heading = move.kind === 'step' ? move.way : null;
  if (player.data.health === 0 || player.at === board.room.exit) return;
  for (const monster of scene.monsters) moveMonster(monster, scene);
  if (scene.twist.isFeud) feud(scene);
  for (const prop of board.props) TOOLS[prop.tool].lying?.tick?.(scene, prop);
  notice(scene);
}

/** The scene as it would be after a move. */
export function tried(scene: Scene, move: Move): Scene {
  const next = scene.copy();
  play(next, move);
  return next;
}
