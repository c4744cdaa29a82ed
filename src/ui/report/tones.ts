import type { LucideIcon } from '@lucide/svelte';
import CircleCheck from '@lucide/svelte/icons/circle-check';
import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
import CircleX from '@lucide/svelte/icons/circle-x';
import Info from '@lucide/svelte/icons/info';
import type { Tone } from '../../lab/document/document';

/** Each has a shape of its own, so that colour is never the only sign. */
export const TONES: Record<Tone, { icon: LucideIcon; label: string; colour: string; soft: string }> = {
  good: { icon: CircleCheck, label: 'Good', colour: 'var(--good)', soft: 'var(--good-soft)' },
  bad: { icon: CircleX, label: 'Problem', colour: 'var(--bad)', soft: 'var(--bad-soft)' },
  unclear: { icon: CircleQuestionMark, label: 'Unclear', colour: 'var(--warn)', soft: 'var(--warn-soft)' },
  note: { icon: Info, label: 'Note', colour: 'var(--muted)', soft: 'var(--sunken)' },
};
