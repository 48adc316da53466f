import './cheer.css';
import { reducedMotion } from '../board/motion.ts';
import { playSound } from '../ui/sounds.ts';

const PIECES = 48;
const FLIGHT_MS = 1600;

/** A fanfare and a burst of confetti over whatever screen is there. It takes no press and no focus. */
export function cheer(): void {
  playSound('win');
  if (reducedMotion.matches) return;
  const burst = document.createElement('div');
  burst.className = 'confetti';
  for (let index = 0; index < PIECES; index++) {
    const piece = burst.appendChild(document.createElement('i'));
    piece.style.background = `hsl(${(index * 47) % 360} 70% 58%)`;
    const [across, up, turns] = [Math.random() * 100 - 50, 10 + Math.random() * 35, Math.random() * 6 - 3];
    piece.animate(
      [
        { translate: '0 0', easing: 'ease-out' },
        { translate: `${across * 0.75}vw ${-up}vh`, opacity: 1, offset: 0.35, easing: 'ease-in' },
        { translate: `${across}vw ${45 - up}vh`, opacity: 0, rotate: `${turns}turn` },
      ],
      { duration: FLIGHT_MS * (0.7 + Math.random() * 0.3), fill: 'forwards' },
    );
  }
  document.body.append(burst);
  setTimeout(() => burst.remove(), FLIGHT_MS);
}
