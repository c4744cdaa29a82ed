/** What a heading says of its column. An `amount` may be copies, a `number` copies or an id; `stat` is a figure that is neither. */
export type Meaning =
  | 'name'
  | 'copies'
  | 'amount'
  | 'number'
  | 'id'
  | 'cost'
  | 'text'
  | 'notes'
  | 'type'
  | 'tags'
  | 'group'
  | 'keywords'
  | 'zone'
  | 'color'
  | 'image'
  | 'stat';

// English, German, French, Spanish, Italian, Portuguese, Dutch, Nordic, Polish, Czech, Hungarian and Russian.
const WORDS: Record<Meaning, string> = {
  name: `name names title cardname cardtitle label titel bezeichnung kartenname kartentitel nom titre intitule
    libelle nombre titulo nome titolo naam kaartnaam navn namn nimi nazwa tytul nazev jmeno nev nume название имя
    назва`,
  copies: `count counts copies quantity quantities qty qnt qnty quant cnt cardcount duplication duplicates dupes
    iterations multiplicity repeats repetitions occurrences instances howmany anzahl anz menge stuck stuckzahl stk
    kopien exemplare kartenanzahl haufigkeit quantite qte exemplaires cantidad cant copias ejemplares unidades
    repeticiones quantita qta copie quantidade qtd qtde aantal exemplaren antal antall maara lkm kpl ilosc liczba
    sztuk kopie pocet mnozstvi darab darabszam mennyiseg cantitate количество колво копии кількість`,
  amount: `amount amt total distribution multiples multiplier dup dups dupe x copy
    frequency freq frequence frecuencia repeat print times pcs pieces`,
  number: '# n no nr num nb nbr number numero nummer numer номер',
  id: `id ids cardid uid uuid guid key code codigo codice index idx serial sku ref reference slug identifier
    identifiant kennung kartennummer lp row`,
  cost: `cost costs price manacost cmc kosten preis cout prix coste costo precio prezzo custo preco prijs kostnad
    pris hinta koszt cena koltseg стоимость цена`,
  text: `text cardtext rules rule rulestext effect effects ability abilities description desc body beschreibung
    effekt regeln regeltext kartentext fahigkeit texte effet effets capacite pouvoir texto descripcion efecto
    habilidad testo descrizione effetto abilita descricao efeito tekst beschrijving omschrijving beskrivning
    beskrivelse kuvaus opis efekt popis leiras текст описание эффект`,
  notes: `notes note comment comments remarks flavor flavour flavortext flavourtext lore quote notiz notizen
    kommentar bemerkung anmerkung remarques commentaire commentaires notas comentarios opmerkingen uwagi`,
  type: 'type cardtype kind typ kartentyp tipo soort tyyppi rodzaj tipus тип',
  tags: 'tags tag etiquettes etiquetas etichette tagi теги',
  group: `types subtype subtypes faction factions class category categories suit tribe traits family element
    rarity set expansion fraktion klasse kategorie seltenheit classe categorie famille rarete faccion clase
    categoria palo rareza fazione seme rarita faccao naipe factie frakcja фракция`,
  keywords: `keywords keyword schlusselworter schlusselwort motscles motcle palabrasclave parolechiave
    palavraschave sleutelwoorden trefwoorden slowakluczowe`,
  zone: 'zone startingzone startsin zona',
  color: 'color colour farbe couleur colore cor kleur farg kolor barva цвет',
  image: `image images img art artwork picture illustration icon background url file filename bild imagen imagem
    immagine afbeelding obraz generatedtext`,
  stat: `attack atk att defense defence def health hp life power strength str toughness damage dmg armor armour
    shield speed range move movement initiative vp points point score victory value rank level lvl tier age era
    gold coins coin money mana energy production income trade combat authority draw actions buys heal rating
    difficulty weight size version year duration priority angriff verteidigung leben starke schaden punkte
    siegpunkte wert stufe attaque vie pv force degats valeur niveau ataque defensa defesa vida fuerza forca dano
    puntos pontos valor nivel attacco difesa vita forza punti valore livello aanval verdediging punten waarde atak
    obrona sila punkty атака защита здоровье сила очки`,
};

const CARD_WORDS =
  'card cards karte karten carte cartes carta cartas kaart kaarten kort karta karty kart карта карт';
const FILLERS = `${CARD_WORDS} of in the per to s deck game der im de d du des la le en di della del da do van w
  mazo mazzo paquet baralho talii`;

const wordsIn = (list: string): string[] => list.split(/\s+/);

/** Lower case, without accents. */
export const fold = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ł', 'l').replaceAll('ß', 'ss');

const MEANINGS = new Map(
  Object.entries(WORDS).flatMap(([meaning, list]) =>
    wordsIn(list).map((word) => [fold(word), meaning as Meaning] as const),
  ),
);
const CARDS = new Set(wordsIn(CARD_WORDS));
const SKIPPED = new Set(wordsIn(FILLERS));
const LONGEST_HEADING = 60;

function tokensOf(heading: string): string[] {
  if (heading.length > LONGEST_HEADING) return [];
  const spaced = heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[№]|n[°º]/gi, ' no ');
  return fold(spaced).match(/[\p{L}\p{N}]+|#/gu) ?? [];
}

/** The meaning of the heading as a whole: "Qty", "card_name", "Number of cards". */
export function meaningOf(heading: string): Meaning | undefined {
  const tokens = tokensOf(heading);
  const whole = MEANINGS.get(tokens.join(''));
  if (whole) return whole;
  const telling = tokens.filter((token) => !SKIPPED.has(token));
  if (telling.length === 0) return tokens.some((token) => CARDS.has(token)) ? 'name' : undefined;
  // "Nombre" is a name in Spanish, and a number in French.
  const isFrench = tokens.some((token) => /^(cartes|d|copies)$/.test(token));
  const meanings = telling.map((token) => (token === 'nombre' && isFrench ? 'amount' : MEANINGS.get(token)));
  const rest = [...new Set(meanings.filter((meaning) => meaning !== 'number' && meaning !== 'amount'))];
  // "Set number" is not a set.
  const isQualified = meanings.some((meaning) => meaning === 'number' || meaning === 'amount');
  if (rest.length > 0)
    return rest.length === 1 &&
      !(isQualified && (rest[0] === 'group' || rest[0] === 'type' || rest[0] === 'text'))
      ? rest[0]
      : undefined;
  if (meanings.includes('amount')) return telling.length < tokens.length ? 'copies' : 'amount';
  // "Card number" is an id, but "number of cards" and "# in deck" are copies.
  const isOfOneCard =
    CARDS.has(tokens[0]) || tokens.some((token) => /^(card|carte|carta|karte)$/.test(token));
  return telling.length < tokens.length && !isOfOneCard ? 'copies' : 'number';
}

/** Whether any one word of the heading has this meaning: "Name (German)", "Count 2p". */
export const mentions = (heading: string, meaning: Meaning): boolean =>
  tokensOf(heading).some((token) => MEANINGS.get(token) === meaning);

/** "Qty" and "Copies" say it outright. "Number of cards" may also be how many a card draws. */
export const saysCopies = (heading: string): boolean => mentions(heading, 'copies');

/** As in "nbActions", "+ Buys" or "Actions": beside such a column, one of cards is of cards drawn. */
export const namesAnEffect = (heading: string): boolean =>
  heading.startsWith('+') ||
  tokensOf(heading).some((token) =>
    /^(actions?|aktionen|acciones|azioni|buys?|achats?|kaufe|compras)$/.test(token),
  );

const ASIDE = new Set(
  wordsIn(`removed cut old archive archived deprecated unused scrapped retired rejected discarded deleted obsolete
    ideas backup analysis stats statistics summary totals pivot balance balancing math calculations curve changelog
    notes todo template lookup lookups legend readme entfernt entfernte alt alte archiv ideen analyse statistik
    retirees supprimees anciennes idees statistiques eliminadas descartadas antiguas analisis estadisticas resumen
    rimosse vecchie analisi removidas antigas analise verwijderd oud usuniete stare`),
);

/** A worksheet's name that sets it apart from the game: "Removed cards" or "Cost analysis", but not "Old Gods". */
export function isSetAside(name: string): boolean {
  const telling = tokensOf(name).filter((token) => !SKIPPED.has(token) && !/^v?\d+$/.test(token));
  const isAside = (token: string): boolean => ASIDE.has(token);
  return (
    /^copy of |\((old|removed|cut|unused|backup)\)|do not use/i.test(name) ||
    /^(removed|deprecated|unused|scrapped|archived)$/.test(telling[0]) ||
    (telling.length > 0 && isAside(telling[telling.length - 1])) ||
    (telling.some(isAside) && telling.every((token) => isAside(token) || MEANINGS.has(token)))
  );
}

/** "Players", "3p": such a column can decide how many copies there are. */
export const isAboutPlayers = (heading: string): boolean =>
  /player|spieler|joueur|jugador|giocator|jogador|speler|gracz|игрок|\b\d\+? ?[pj]\b/.test(
    fold(heading.slice(0, LONGEST_HEADING)),
  );

export const isTotalWord = (cell: string): boolean =>
  /^(grand |sub|sous |zwischen)?(totals?|totale|totales|totaal|totalt|sum|summe|summa|suma|somme|soma|gesamt|insgesamt|gesamtsumme|razem|celkem|yhteensa|osszesen|итого|всего)$/.test(
    tokensOf(cell)
      .filter((token) => !SKIPPED.has(token) && !/^(count|number|copies)$/.test(token))
      .join(' '),
  );
