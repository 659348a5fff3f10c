import { labelsOf } from './labels';

export const PLACES = labelsOf({
  outdoors: `
    a beach, the sea > water, waves > water, a lake > water, a river > water, a waterfall > water,
    a harbor > water, (a puddle) > water, an island, mountains, a cliff, a canyon, a desert,
    a forest, a field, grass, a park, a garden, a backyard, a farm, a trail, snow > winter, sand,
    (mud), rain, fog, autumn leaves, the sky, a road, a street, a sidewalk, a city, a village,
    a parking lot, a playground, a skate park, a sports field, a racetrack, (a campsite),
    a construction site, an amusement park, ruins`,
  indoors: `
    a living room, a bedroom, a kitchen, a bathroom, an office, a classroom, a library, a gym,
    a shop, a supermarket, a warehouse, a workshop, a laboratory, a museum, a subway`,
  other: `
    a swimming pool > water, underwater, a cave, night, outer space, a restaurant, a cafe, a bar,
    a market, a stadium, a stage, an airport, a train station`,
});

export const ACTIVITIES = labelsOf({
  sport: `
    soccer, american football, rugby, basketball, baseball, cricket, tennis, volleyball, hockey,
    golf, boxing, wrestling, martial arts, gymnastics, cycling, motocross, racing, skateboarding,
    roller skating, ice skating, skiing, snowboarding, surfing, water skiing, rowing, sailing,
    rock climbing, horse riding, weightlifting`,
  other: `
    running, jumping, sleeping, swimming, diving, dancing, singing,
    hiking, camping, fishing, (sledding), paragliding, yoga, cooking, eating, drinking, reading,
    writing, shopping, gardening, driving, smiling, hugging, a wedding, a party,
    a concert, a parade, a meeting, a picnic, a rodeo`,
});

export const MATERIALS = labelsOf(
  {
    other: `
    denim, leather, knitted wool, (fleece), lace, silk, velvet, fur, (cotton), (polyester), wood, metal,
    glass, ceramic, marble, plastic, wicker, paper, (rubber)`,
  },
  (material) => `a product photo of something made of ${material}`,
);

export const PATTERNS = labelsOf(
  {
    other:
      'striped, plaid, polka dot, floral, camouflage, leopard print, tie-dye, graphic print, (plain)',
  },
  (pattern) => `a product photo of ${pattern} clothing`,
);

/** What a picture is, when it is no photo. */
export const GRAPHICS = labelsOf(
  {
    other: `
    a web page, a form, a dashboard, a table of data, source code, a terminal, a desktop,
    a phone app, a calendar, a chat, a video game, a flowchart, a chart, a bar chart > chart,
    a line chart > chart, a pie chart > chart, a network diagram, geometry, a floor plan,
    an infographic, a presentation slide, a logo, an icon, a banner, a cartoon, a comic, a sketch,
    pixel art, a pattern, abstract art, spheres`,
  },
  (graphic) => `an image of ${graphic}`,
);
