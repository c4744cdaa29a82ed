import { createContext } from 'svelte';
import type { ReportedGame } from '../replay/open';

/** Opens a game of the report on screen, under the rules that it measured. `LabScreen` provides it. */
export const [getReplayer, setReplayer] = createContext<(game: ReportedGame) => void>();
