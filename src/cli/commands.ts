import type { Command } from './command';

interface CommandEntry {
  about: string;
  load(): Promise<{ default: Command }>;
}

/** Each is loaded only when it is used, so that none slows another's start. */
export const COMMANDS: Record<string, CommandEntry> = {
  play: { about: 'Start a run', load: () => import('./play') },
  learn: { about: 'Take the lessons: five minutes for both games', load: () => import('./learn') },
  resume: { about: 'Go on with an unfinished run', load: () => import('./resume') },
  replay: { about: 'Watch a run, film it or verify it', load: () => import('./replay') },
  review: { about: "Go through a run's fights", load: () => import('./review') },
  scores: { about: 'List past runs and the best scores', load: () => import('./scores') },
  export: { about: 'Write a run to a file, for a friend', load: () => import('./export') },
  import: { about: "Keep a friend's run", load: () => import('./import') },
  hero: { about: 'Roll up a D&D character', load: () => import('./hero') },
  world: { about: 'Reveal what seeds hold', load: () => import('./world') },
  solve: { about: 'Find a winning run', load: () => import('./solve') },
  simulate: { about: 'Let a bot play many seeds', load: () => import('./simulate') },
};
