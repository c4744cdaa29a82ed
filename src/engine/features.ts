/* What a seat observes, as features for a learner. `Kernel.createFeatures` makes the describer. */
export type { Features } from './features/features';
export { designIn, FEATURE_WORDS, keyOf, valueIn } from './features/list';
export { cardTraitsOf, type CardTraits } from './features/traits';
