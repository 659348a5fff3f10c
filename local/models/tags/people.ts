import { labelsOf } from './labels';

/** Who is there, by how they look at a glance. Nothing on origin, faith, health or build. */
export const PEOPLE = labelsOf({
  people: `
    a man, (men) > man, a woman, (women) > woman, a child, children > child, a boy > child,
    a girl > child, a baby > child, (a couple), a family, a crowd, people`,
});
