import type { Fate } from '../events';

export const MORALS: Record<Exclude<Fate['kind'], 'victory'>, string> = {
  oil: 'Tunnels, searches and relighting burn oil, but steps are free. The map gives the oil needed to get home.',
  health: 'Fleeing costs a wound. Eat first, or leave before you are noticed.',
  elixir: 'The Elixir is to be carried home, never drunk.',
  retreat: 'Only all five artefacts, brought to the entrance, win it.',
};
