// Ready-made lists of words for the generator.

/** @type {Record<string, string>} */
export const THEMES = {
  Animals: list(`
    ant ape asp badger bat bear beaver bee beetle bison boar camel cat cobra colt crab crane crow deer dingo dog
    dove eagle eel egret elk emu ferret fox frog gecko goat goose hare hen heron horse hyena koala lamb lark lemur
    lion llama lobster mole moose moth mouse newt otter owl oyster panda parrot rabbit ram rat raven robin salmon
    seal shark sheep shrew sloth snail snake stoat stork swan tiger toad trout turtle walrus wasp weasel whale wolf
    wren zebra`),
  Food: list(`
    apple bacon bagel banana basil bean beet berry bread broth butter cake carrot celery cereal cheese cherry cocoa
    coffee corn cream date egg fig flour grape ham herb honey jam kale leek lemon lentil lettuce lime mango melon
    milk mint noodle nut oats olive onion orange pasta pea peach pear pepper pie pizza plum potato raisin rice roast
    roll salad salt sauce scone soup spice stew sugar tart tea toast tomato treat water wheat yeast`),
  Space: list(`
    aries astro atom aurora ceres comet corona cosmos crater dark dawn dust earth eclipse energy europa flare galaxy
    gas giant halo heat helium launch lens leo light lunar mars mass matter meteor moon nebula neptune night nova
    orbit orion ozone phase planet plasma pluto polar probe pulsar quasar radar ray ring rocket rover saturn sirius
    sky solar space sphere star stellar sun tide titan triton uranus vega venus void world year`),
  School: list(`
    add angle answer art atlas bell board book chalk chart circle class count crayon desk digit drama equal eraser
    essay exam globe grade graph idea ink learn lesson letter line lunch map marks minus music note number page
    paper pen pencil plus poem prize proof pupil quiz read recess riddle ruler school score sense shape solve spell
    sport square story study sum table teach term test theory think total tutor verse word write zero`),
};

export const ALL_WORDS = Object.values(THEMES).join(" ");

/** @param {string} words */
function list(words) {
  return words.trim().toUpperCase().replace(/\s+/g, " ");
}
