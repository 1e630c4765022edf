// The parts of Phaser that the picture uses, which the built page gets in place of the whole. A part registers itself
// when it is loaded. `npm start` serves all of Phaser, so only a browser test shows that one is missing here.
require('phaser-source/events/EventEmitter.js');
require('phaser-source/cameras/2d/CameraManager.js');
require('phaser-source/scene/ScenePlugin.js');
require('phaser-source/gameobjects/DisplayList.js');
require('phaser-source/gameobjects/UpdateList.js');
require('phaser-source/gameobjects/image/ImageFactory.js');

module.exports = {
  CANVAS: require('phaser-source/const.js').CANVAS,
  Game: require('phaser-source/core/Game.js'),
  Scale: require('phaser-source/scale/const/SCALE_MODE_CONST.js'),
};
