<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>telltale.desktop</id>
  <name>Telltale</name>
  <summary>See how your model runs on Arm Ethos-U</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Telltale shows where each operator of a TFLite or TOSA model runs and why, and where the time and memory go. It
      compiles the model for an Ethos-U55, U65 or U85, and checks the result on a built-in simulator. Nothing in it was
      run on hardware.
    </p>
  </description>
  <launchable type="desktop-id">telltale.desktop</launchable>
  <provides>
    <binary>telltale</binary>
    <binary>telltale-cli</binary>
    <mediatype>application/x-tflite</mediatype>
    <mediatype>application/x-tosa</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
