import type { Square } from '../../../engine/grid';
import { perObject } from '../../../engine/memo';
import type { Noise } from '../../../engine/noise';
import type { Breed } from '../content';
import type { RoomEvent } from '../events';
import { type Location, locationOf } from '../model/location';
import { Monster, type Surroundings } from '../model/monster';
import { Player, type Talents, talentsOf } from '../model/player';
import { type Board, copyBoard, type MonsterData, type RoomSetup } from '../state';
import { GAITS, GUARDS } from './gaits';
import { fallsOn, type Twist, twistOf } from './twists';

/** What the rules need of a setup. It holds no seed, so bots may have it. */
export interface RoomConfig {
  breeds: Map<string, Breed>;
  talents: Talents;
}

export const configOf = perObject(
  (setup: RoomSetup): RoomConfig => ({
    breeds: new Map(setup.content.monsters.map((breed) => [breed.name, breed])),
    talents: talentsOf(setup),
  }),
);

export interface Sound extends Noise {
  kind: 'plain' | 'clap' | 'ring' | 'grit';
}

/** A board with the classes wrapped round it, for one move, and what that move has brought. */
export class Scene implements Surroundings {
  readonly player: Player;
  readonly twist: Twist;
  readonly events: RoomEvent[] = [];
  readonly sounds: Sound[] = [];
  /** Noises whose echoes show the player what lies within their reach. */
  readonly echoes: Noise[] = [];
  isKeyHeard: boolean = false;
  monsters: Monster[];

  constructor(
    readonly config: RoomConfig,
    readonly board: Board,
    public location: Location = locationOf(board.room),
  ) {
    this.player = new Player(board.player, config.talents);
    this.twist = twistOf(board.room.twist, config.talents.mayClap);
    this.monsters = board.monsters.map((data) => this.monsterOf(data));
  }

  get keeper(): Monster | undefined {
    return this.monsterNamed(this.board.room.keeper);
  }

  get isThundering(): boolean {
    return fallsOn(this.board.moves, this.twist.thunder);
  }

  breedOf(name: string): Breed {
    const breed = this.config.breeds.get(name);
    if (!breed) throw new Error(`No monster is called ${name}`);
    return breed;
  }

  monsterOf(data: MonsterData): Monster {
    const { gait, idle } = this.breedOf(data.name);
    const isKeeper = data.name === this.board.room.keeper;
    return new Monster(data, GAITS[gait], isKeeper ? GUARDS : idle && GAITS[idle], isKeeper);
  }

  monsterNamed(name: string): Monster | undefined {
    return this.monsters.find((monster) => monster.name === name);
  }

  monsterAt(square: Square): Monster | undefined {
    return this.monsters.find(({ at }) => at === square);
  }

  /** A scene to try something in, with these monsters only. */
  copy(monsters: MonsterData[] = this.board.monsters): Scene {
    return new Scene(this.config, copyBoard(this.board, monsters), this.location);
  }

  sound(at: Square, reach: number, kind: Sound['kind'] = 'plain'): void {
    if (reach > 0) this.sounds.push({ at, reach: kind === 'ring' ? reach : reach * this.twist.carry, kind });
  }

  echo(at: Square, reach: number): void {
    this.echoes.push({ at, reach: reach * this.twist.carry });
  }

  remove(beaten: Monster): void {
    this.monsters = this.monsters.filter((monster) => monster !== beaten);
    this.board.monsters = this.monsters.map(({ data }) => data);
  }
}
