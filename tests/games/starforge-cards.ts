/* The cards of the hand-written Starforge. A card with a defense is a base. */
const coins = (count) => ({ coins: count });
const combat = (count) => ({ combat: count });
const life = (count) => ({ life: count });
const draw = (count) => ({ draw: count });
const thin = (...then) => ({ scrap: ['hand', 'discard'], then });
const DESTROY = { destroy: true };
const DISRUPT = { disrupt: true };

const faction = (name, cards) =>
  Object.fromEntries(
    Object.entries(cards).map(([id, [copies, cost, rest]]) => [id, { faction: name, copies, cost, ...rest }]),
  );

export const CARDS = {
  skiff: { cost: 0, play: [coins(1)] },
  dart: { cost: 0, play: [combat(1)] },
  courier: { cost: 0, play: [{ either: { credits: [coins(1)], combat: [combat(1)] } }] },
  picket: { cost: 1, defense: 1, guard: true, operate: [coins(1)] },
  ...faction('ember', {
    slag_tug: [3, 1, { play: [coins(1), combat(1)], ally: [thin()], scrap: [coins(1)] }],
    cinder_drone: [3, 2, { play: [combat(1), thin()], ally: [combat(2)] }],
    smelter_barge: [3, 3, { play: [coins(2), { scrap: ['hand'], then: [coins(1)] }], ally: [combat(2)] }],
    anvil_cruiser: [2, 5, { play: [combat(8), thin(combat(2))], ally: [draw(1)] }],
    sunhammer: [1, 8, { play: [combat(16), draw(1), thin(thin())], ally: [DESTROY] }],
    kiln_outpost: [3, 3, { defense: 2, guard: true, operate: [combat(1)], ally: [coins(1)] }],
    the_starforge: [2, 6, { defense: 4, guard: true, operate: [thin(draw(1))], ally: [combat(3)] }],
  }),
  ...faction('verdant', {
    seed_runner: [3, 1, { play: [coins(2)], ally: [life(2)] }],
    pollen_trader: [3, 2, { play: [coins(2), life(2)], ally: [coins(1)] }],
    thorn_frigate: [2, 3, { play: [combat(3), life(3)], ally: [combat(2)] }],
    harvest_hauler: [2, 4, { play: [coins(3)], ally: [{ gain: 3 }], scrap: [coins(2)] }],
    world_tree_ark: [1, 7, { play: [combat(10), life(5), draw(1)], ally: [draw(1)] }],
    orchard_ring: [
      3,
      3,
      { defense: 2, operate: [{ either: { credits: [coins(1)], hull: [life(2)] } }], ally: [coins(1)] },
    ],
    canopy_bastion: [
      3,
      5,
      { defense: 3, guard: true, operate: [life(2), { combatPer: (card) => card.defense }] },
    ],
  }),
  ...faction('corsair', {
    knife_wing: [3, 1, { play: [combat(2)], ally: [combat(2)] }],
    prize_taker: [3, 2, { play: [coins(1), combat(2), { scrap: ['market'] }], ally: [coins(2)] }],
    fire_ship: [3, 3, { play: [combat(4)], ally: [combat(1)], scrap: [combat(4)] }],
    pack_leader: [
      2,
      4,
      { play: [combat(8), { combatPer: (card) => card.faction === 'corsair' }], ally: [draw(1)] },
    ],
    black_comet: [2, 6, { play: [combat(14)], ally: [DESTROY, combat(2)], scrap: [combat(5)] }],
    smugglers_den: [3, 2, { defense: 1, operate: [coins(1)], ally: [combat(2)], scrap: [coins(2)] }],
    reaver_dock: [2, 6, { defense: 4, operate: [combat(3)] }],
  }),
  ...faction('oracle', {
    signal_moth: [3, 1, { play: [coins(1), { cycle: true, then: [draw(1)] }], ally: [combat(2)] }],
    chart_maker: [3, 3, { play: [coins(1), draw(1)], ally: [combat(2)] }],
    static_lancer: [3, 3, { play: [combat(3), DISRUPT], ally: [coins(1)] }],
    far_seer: [2, 5, { play: [combat(2), draw(2)], ally: [combat(3)] }],
    eclipse_herald: [1, 7, { play: [combat(10), draw(2)], ally: [DISRUPT], scrap: [DESTROY] }],
    relay_beacon: [
      3,
      4,
      {
        defense: 2,
        guard: true,
        operate: [{ either: { combat: [combat(2)], express: [coins(1), { express: true }] } }],
      },
    ],
    deep_observatory: [2, 6, { defense: 3, operate: [draw(1)], ally: [DISRUPT] }],
  }),
};
