import * as z from 'zod';
import type { Camera } from '#contract/camera';
import { MAX_LABEL_LENGTH } from '#contract/limits';
import type { FileTags } from './load-tags';
import { cutToLine, numberOf, textsOf } from './tag-values';

type Place = Parameters<typeof textsOf>[0];

/** EXIF writes 2024:05:30 15:56:01, and XMP 2024-05-30T15:56:01.25+02:00 or only the day. */
const TIME = /^([12]\d{3})[:/-](\d\d)[:/-](\d\d)(?:[ T](\d\d:\d\d)(:\d\d)?(?:\.\d+)?(.*))?/;
const OFFSET = /^(Z|[+-](0\d|1[0-4]):[0-5]\d)$/;
const clockTime = z.iso.datetime({ local: true });

/** Never through a Date, which would put the camera in the server's time zone. */
function parseTime(text = '', offsets: string[] = []): string | undefined {
  const [, year, month, day, minute, second = ':00', suffix = ''] = TIME.exec(text) ?? [];
  const date = [year, month, day].join('-');
  const clock = `${date}T${minute ?? '00:00'}${second}`;
  if (!clockTime.safeParse(clock).success) return undefined;
  return minute ? clock + ([suffix, ...offsets].find((zone) => OFFSET.test(zone)) ?? '') : date;
}

const timeOf = (time: Place, offset?: Place): string | undefined =>
  parseTime(textsOf(time)[0], textsOf(offset));

/** IPTC keeps the day and the time apart. */
const joinedTimeOf = (day: Place, time: Place): string | undefined =>
  parseTime([textsOf(day)[0], textsOf(time)[0]].join('T')) ?? timeOf(day);

/** When it was shot, or else scanned. A place that gives only the day may get its time from the next. */
function takenAt({ exif, iptc, xmp }: FileTags): string | undefined {
  const times = [
    timeOf(exif?.DateTimeOriginal, exif?.OffsetTimeOriginal),
    timeOf(xmp?.DateTimeOriginal),
    timeOf(xmp?.DateCreated),
    joinedTimeOf(iptc?.['Date Created'], iptc?.['Time Created']),
    timeOf(exif?.DateTimeDigitized, exif?.OffsetTimeDigitized),
    timeOf(xmp?.CreateDate),
    joinedTimeOf(iptc?.['Digital Creation Date'], iptc?.['Digital Creation Time']),
  ].filter((time) => time !== undefined);
  const [first] = times;
  return first && (times.find((time) => time.startsWith(`${first}T`)) ?? first);
}

/** A lens without contacts is named "----" or "0.0 mm f/0.0". */
function nameOf(...places: Place[]): string | undefined {
  const name = places.flatMap(textsOf).find((text) => !/^[-0. mf/]*$/.test(text));
  return name && cutToLine(name, MAX_LABEL_LENGTH);
}

/** Cameras write 0 for what they do not know. */
function settingOf(...places: Place[]): number | undefined {
  return places.map(numberOf).find((number = 0) => number > 0);
}

/** EXIF comes first, because the camera wrote it. */
export function readCamera(tags: FileTags): Camera {
  const { exif, xmp } = tags;
  return {
    make: nameOf(exif?.Make, xmp?.Make),
    model: nameOf(exif?.Model, xmp?.Model),
    lens: nameOf(exif?.LensModel, xmp?.LensModel, xmp?.Lens),
    exposure: settingOf(exif?.ExposureTime, xmp?.ExposureTime),
    aperture: settingOf(exif?.FNumber, xmp?.FNumber),
    iso: settingOf(exif?.ISOSpeedRatings, xmp?.PhotographicSensitivity, xmp?.ISOSpeedRatings),
    focal_length: settingOf(exif?.FocalLength, xmp?.FocalLength),
    taken_at: takenAt(tags),
  };
}
