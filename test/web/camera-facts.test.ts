import { expect, test } from '@jest/globals';
import { cameraFacts } from '#web/features/detail/camera-facts';

test.each([
  [{ make: 'NIKON CORPORATION', model: 'NIKON D750' }, 'NIKON D750'],
  [{ make: 'FUJIFILM', model: 'X-T2' }, 'FUJIFILM X-T2'],
  [{ make: 'Leica' }, 'Leica'],
  [{ model: 'X100' }, 'X100'],
  [{ exposure: 0.0166667 }, '1/60 s'],
  [{ exposure: 0.4 }, '0.4 s'],
  [{ exposure: 30 }, '30 s'],
  [{ aperture: 1.78 }, 'f/1.8'],
  [{ aperture: 0.95 }, 'f/0.95'],
  [{ taken_at: '2022-08-14T11:12:31+03:00' }, expect.stringMatching(/11.12.* \(UTC\+03:00\)$/)],
  [{ taken_at: '2022-08-14T11:12:31Z' }, expect.stringMatching(/11.12.* \(UTC\)$/)],
])('%j is shown as one fact', (camera, shown) => {
  expect(cameraFacts(camera).map(([, value]) => value)).toEqual([shown]);
});
