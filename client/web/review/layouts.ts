import { fitting } from '../ui/use-size.ts';

/** A review goes by its own box and not by the window, since screens leave it more room or less. */
export const reviewLayouts = fitting({
  sideways: ({ width, height }) => width >= 36 && width > height,
  everything: ({ width, height }) => width >= 52 && height >= 30 && width > height,
});
