// The names that the server gives out, in each language.
import type { Language } from '../../languages.ts';
import type { BotStrength } from '../../view/state.ts';

interface NameWords {
  /** A name is one of the first, then one of the second. Any pair must be good grammar. */
  readonly first: readonly string[];
  readonly second: readonly string[];
  readonly bots: Readonly<Record<BotStrength, string>>;
}

const words = (text: string): string[] => text.split(/\s+/);

export const NAME_WORDS: Readonly<Record<Language, NameWords>> = {
  en: {
    first: words(`Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious Daring Eager Fair Gentle Golden
      Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Silver Snowy Steady Sunny Swift Wise
      Witty Zesty`),
    second: words(`Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Heron Ibis Jaguar Kestrel Koala Lemur
      Llama Lynx Marten Moose Newt Ocelot Orca Otter Owl Panda Penguin Puffin Quokka Raven Robin Seal Swan Tiger Wombat
      Wren`),
    bots: { beginner: 'Beginner', regular: 'Regular', expert: 'Expert' },
  },
  es: {
    first: words(`Águila Alce Alpaca Ardilla Bisonte Búho Castor Cebra Cisne Colibrí Cóndor Delfín Erizo Gacela Garza
      Gorrión Halcón Ibis Iguana Jaguar Koala Lémur Liebre Lince Llama Mapache Nutria Ocelote Orca Panda Pantera
      Pelícano Puma Quetzal Tigre Tucán`),
    // Each is the same in both genders.
    second: words(`Ágil Alegre Amable Audaz Azul Brillante Capaz Celeste Constante Cordial Elegante Estelar Feliz Fiel
      Firme Fuerte Fugaz Genial Gentil Hábil Jovial Leal Libre Lunar Noble Paciente Polar Radiante Sagaz Solar Sonriente
      Tenaz Tropical Valiente Veloz Vivaz`),
    bots: { beginner: 'Principiante', regular: 'Habitual', expert: 'As' },
  },
};
