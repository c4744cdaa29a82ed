import { buf as crc32 } from 'crc-32';
import type { Zone } from '../../game/definition';
import { CARD_SIZES } from '../../game/format/card-style';
import { ICON_CREDIT } from '../cards/icon-files';
import { screenPicture, zipped, type Paint } from './bundle';
import { valuesAtStart } from './copies';
import { groupedBy, usesIcons, withSides, type PrintedLot, type Side } from './page';
import { bySeat, pileOf, playerName, type Tabletop } from './piles';

/** The first with `dynamicProperties`. A newer server updates the file itself. */
const FILE_VERSION = 5;
const ROOM = { width: 1600, height: 1000 };
const PICTURE_WIDTH = 500;
/** In the room's units: a line of text, the gap between places, and a holder's rim. */
const [LINE, GAP, RIM] = [22, 12, 4];

type Widget = { id: string } & Record<string, unknown>;

/** A place on the table, which is a holder or a counter. */
type Place = { name: string; seat?: number } & ({ zone?: Zone; lots: PrintedLot[] } | { start: number });

/** Each player's zones that only they see are shared strips, in which everyone sees just their own cards. */
const isHand = ({ scope, visibility }: Zone): boolean => scope === 'player' && visibility === 'owner';
const isOpen = (zone?: Zone): boolean => !zone || zone.visibility === 'all' || zone.visibility === 'top';

/** The table's places, and then each seat's. */
function placesOf({ definition, players }: Tabletop, lots: PrintedLot[]): Place[][] {
  const { zones = [], trackers = [] } = definition ?? {};
  const piles = groupedBy(bySeat(lots), (lot) => pileOf(definition, lot).key).map((pile) => {
    const zone = zones.find(({ id }) => id === pile[0].zone);
    const seat = zone?.scope === 'player' ? pile[0].seats[0] : undefined;
    return { name: pileOf(definition, pile[0]).name, seat, zone, lots: pile };
  });
  return [undefined, ...Array.from({ length: players }, (_, seat) => seat)].map((seat) => {
    const isHere = ({ scope }: { scope: string }): boolean =>
      scope === (seat === undefined ? 'shared' : 'player');
    const named = (label: string): string => (seat === undefined ? label : `${playerName(seat)}: ${label}`);
    const filled = piles.filter((pile) => pile.seat === seat);
    const empty = zones.filter(
      (zone) => isHere(zone) && !isHand(zone) && !filled.some((pile) => pile.zone === zone),
    );
    return [
      ...filled,
      ...empty.map((zone) => ({ name: named(zone.label), zone, lots: [] })),
      ...trackers.filter(isHere).map(({ label, start }) => ({
        name: named(label),
        start: valuesAtStart(definition!, players)(start),
      })),
    ];
  });
}

const label = (id: string, text: string, box: object, more = {}): Widget => ({
  id,
  type: 'label',
  text,
  css: 'font-size: 13px; text-align: center',
  ...box,
  ...more,
});

const button = (id: string, text: string, box: object, operation: object): Widget => ({
  id,
  type: 'button',
  text,
  ...box,
  clickRoutine: [operation],
});

function counter(id: string, start: number, x: number, y: number, width: number): Widget[] {
  const side = Math.min(36, width / 2);
  const step = (suffix: string, text: string, left: number, value: number): Widget =>
    button(
      `${id}-${suffix}`,
      text,
      { x: left, y: y + 44, width: side, height: side },
      { func: 'LABEL', label: id, mode: 'inc', value },
    );
  return [
    label(
      id,
      String(start),
      { x, y, width, height: 40 },
      { editable: true, css: 'font-size: 30px; text-align: center' },
    ),
    step('less', '−', x + width / 2 - side, -1),
    step('more', '+', x + width / 2, 1),
  ];
}

function deck(id: string, alike: PrintedLot[], scale: number, assets: Map<Side, string>): Widget {
  const { reverse } = alike[0];
  const [width, height] = [CARD_SIZES[reverse.size].width * scale, CARD_SIZES[reverse.size].height * scale];
  const face = (picture: object): object => ({
    radius: 3 * scale,
    objects: [{ type: 'image', x: 0, y: 0, width, height, color: 'white', ...picture }],
  });
  return {
    id,
    type: 'deck',
    // Out of sight: it only describes its cards.
    x: -200,
    y: -200,
    cardDefaults: { width, height, enlarge: 5 / scale },
    cardTypes: Object.fromEntries(
      alike.map(({ face: { id: design }, front }) => [`card ${design}`, { image: assets.get(front) }]),
    ),
    faceTemplates: [face({ value: assets.get(reverse) }), face({ dynamicProperties: { value: 'image' } })],
  };
}

/** The widgets of the room, with the cards as large as lets every place fit. */
function widgetsOf(tabletop: Tabletop, lots: PrintedLot[], assets: Map<Side, string>): Widget[] {
  const groups = placesOf(tabletop, lots);
  const hands = tabletop.definition?.zones.filter(isHand) ?? [];
  const largest = (side: 'width' | 'height'): number =>
    lots.reduce((most, { front }) => Math.max(most, CARD_SIZES[front.size][side]), 0);
  const layoutAt = (
    scale: number,
  ): Record<'scale' | 'width' | 'height' | 'row' | 'columns' | 'rows', number> => {
    const [width, height] = [largest('width') * scale + 2 * RIM, largest('height') * scale + 2 * RIM];
    const columns = Math.floor((ROOM.width - GAP) / (width + GAP));
    const rows = groups.reduce(
      (sum, places) => sum + Math.ceil(places.length / columns),
      Math.min(1, hands.length),
    );
    return { scale, width, height, row: height + 3 * LINE, columns, rows };
  };
  const layouts = [1.75, 1.5, 1.25, 1, 0.8, 0.6, 0.4].map(layoutAt);
  const { scale, width, height, row, columns } =
    layouts.find((each) => each.rows * each.row <= ROOM.height) ?? layouts.at(-1)!;

  const decks = groupedBy(lots, ({ reverse }) => reverse);
  const deckId = (side: Side): string => `deck-${decks.findIndex(([{ reverse }]) => reverse === side) + 1}`;
  const widgets = decks.map((alike) => deck(deckId(alike[0].reverse), alike, scale, assets));
  let top = 0;
  groups.forEach((places, group) => {
    places.forEach((place, index) => {
      const id = `place-${group}-${index}`;
      const [x, y] = [
        GAP + (index % columns) * (width + GAP),
        top + Math.floor(index / columns) * row + 1.7 * LINE,
      ];
      widgets.push(
        label(`${id}-name`, place.name, {
          x: x - GAP / 2,
          y: y - 1.6 * LINE,
          width: width + GAP,
          height: 1.6 * LINE,
        }),
      );
      if ('start' in place) return widgets.push(...counter(id, place.start, x, y, width));
      const activeFace = isOpen(place.zone) ? 1 : 0;
      widgets.push({ id, type: 'holder', x, y, width, height, onEnter: { activeFace } });
      if (activeFace === 0 || place.zone?.shuffled)
        widgets.push(
          button(
            `${id}-shuffle`,
            'Shuffle',
            { x, y: y + height + 2, width, height: LINE },
            { func: 'SHUFFLE', holder: id },
          ),
        );
      place.lots
        .flatMap((lot) => Array.from({ length: lot.count }, () => lot))
        .forEach(({ face, reverse }, z) => {
          const card = { deck: deckId(reverse), cardType: `card ${face.id}`, activeFace };
          widgets.push({
            id: `${id}-card-${z}`,
            type: 'card',
            ...card,
            parent: id,
            x: RIM,
            y: RIM,
            z: z + 1,
          });
        });
    });
    top += Math.ceil(places.length / columns) * row;
  });
  hands.forEach((zone, index) => {
    const [id, strip] = [`hand-${index}`, (ROOM.width - GAP) / hands.length];
    const box = { x: GAP + index * strip, y: ROOM.height - height - GAP, width: strip - GAP, height };
    const flips = { onEnter: { activeFace: 1 }, onLeave: { activeFace: 0 } };
    widgets.push(label(`${id}-name`, zone.label, { ...box, y: box.y - LINE, height: LINE }));
    widgets.push({ id, type: 'holder', ...box, childrenPerOwner: true, stackOffsetX: width * 0.6, ...flips });
  });
  return widgets;
}

/** A .vtt file: the cards where they start, zones as holders, and trackers as counters. */
export async function virtualTabletop(tabletop: Tabletop, paint: Paint): Promise<Uint8Array> {
  const lots = withSides(tabletop.lots, () => ({}));
  const sides = [...new Set(lots.flatMap(({ front, reverse }) => [front, reverse]))];
  const painted = await paint(sides.map((side) => screenPicture(side, PICTURE_WIDTH)));
  // The server names each picture by its signed checksum and its size.
  const files = painted.map((bytes): [string, Uint8Array] => [
    `assets/${crc32(bytes)}_${bytes.length}`,
    bytes,
  ]);
  const assets = new Map(sides.map((side, index) => [side, `/${files[index][0]}`]));
  const info = {
    name: tabletop.title,
    players: String(tabletop.players),
    attribution: usesIcons(lots) ? ICON_CREDIT : '',
  };
  const room = Object.fromEntries(widgetsOf(tabletop, lots, assets).map((widget) => [widget.id, widget]));
  return zipped(
    [['0.json', JSON.stringify({ ...room, _meta: { version: FILE_VERSION, info } })], ...files],
    lots,
  );
}
