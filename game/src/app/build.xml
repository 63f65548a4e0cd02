<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns emberfen.zip into an application for this system, with the JDK that runs Maven. "mvn -Papp package" calls it. -->
<project name="application" default="application" xmlns:if="ant:if">
  <property name="work" location="${build}/app-parts"/>
  <property name="out" location="${build}/app"/>
  <property name="jar" value="lib/game-${version}.jar"/>

  <condition property="windows"><os family="windows"/></condition>
  <condition property="macos"><os family="mac"/></condition>
  <!-- A property keeps the first value that it is given. -->
  <property if:set="windows" name="system" value="windows"/>
  <property if:set="macos" name="system" value="macos"/>
  <property name="system" value="linux"/>
  <condition property="machine" value="${system}-arm64" else="${system}"><os arch="aarch64"/></condition>

  <macrodef name="jdk">
    <attribute name="tool"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <exec executable="${java.home}/bin/@{tool}" failonerror="true" taskname="@{tool}"><arguments/></exec>
    </sequential>
  </macrodef>

  <target name="unpack">
    <delete dir="${work}"/>
    <condition property="bullet" value="Linux64"><equals arg1="${machine}" arg2="linux"/></condition>
    <condition property="bullet" value="Linux_ARM64"><equals arg1="${machine}" arg2="linux-arm64"/></condition>
    <condition property="bullet" value="MacOSX64"><equals arg1="${machine}" arg2="macos"/></condition>
    <condition property="bullet" value="MacOSX_ARM64"><equals arg1="${machine}" arg2="macos-arm64"/></condition>
    <condition property="bullet" value="Windows64"><equals arg1="${machine}" arg2="windows"/></condition>
    <fail unless="bullet" message="Bullet has no library for ${machine}; build with a JDK for x86-64"/>
    <unzip src="${build}/emberfen.zip" dest="${work}/input">
      <patternset excludes="bin/**, lib/*-natives-*, lib/Libbulletjme-*"/>
    </unzip>
    <unzip src="${build}/emberfen.zip" dest="${work}/input">
      <patternset includes="lib/*-natives-${machine}.jar, lib/Libbulletjme-${bullet}-*"/>
    </unzip>
  </target>

  <target name="runtime" depends="unpack">
    <path id="jars"><fileset dir="${work}/input/lib"/></path>
    <exec executable="${java.home}/bin/jdeps" failonerror="true" outputproperty="modules" logError="true">
      <arg line="--print-module-deps --ignore-missing-deps --multi-release 17 --class-path"/>
      <arg pathref="jars"/>
      <arg file="${work}/input/${jar}"/>
    </exec>
    <!-- jdeps cannot see a charset that is asked for by name. -->
    <jdk tool="jlink">
      <arg line="--add-modules ${modules},jdk.charsets --strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <arg value="--output"/>
      <arg file="${work}/runtime"/>
    </jdk>
    <!-- The class-data archive only shortens the start, and not every JDK can make one. -->
    <exec executable="${work}/runtime/bin/java" taskname="java"><arg value="-Xshare:dump"/></exec>
  </target>

  <target name="application" depends="runtime">
    <!-- jpackage's launcher reads no argument file, so the options go into its own configuration. -->
    <loadfile property="java.options" srcFile="../dist/bin/java.options" encoding="UTF-8">
      <filterchain>
        <tokenfilter delimOutput=" "><replaceregex pattern="#.*" replace=""/><ignoreblank/></tokenfilter>
      </filterchain>
    </loadfile>
    <property if:set="macos" name="first.thread" value="-XstartOnFirstThread"/>
    <property name="first.thread" value=""/>
    <property if:set="windows" name="icon" value="icon.ico"/>
    <property if:set="macos" name="icon" value="icon.icns"/>
    <property name="icon" value="icon.png"/>
    <!-- jpackage takes only numbers, and on macOS the first must not be 0. -->
    <condition property="version.drops" value="^(0\.)+|-.*" else="-.*"><isset property="macos"/></condition>
    <loadresource property="app.version">
      <string value="${version}"/>
      <filterchain><replaceregex pattern="${version.drops}" replace="" flags="g"/></filterchain>
    </loadresource>
    <delete dir="${out}"/>
    <jdk tool="jpackage">
      <arg line="--type app-image --name Emberfen --vendor Emberfen --app-version ${app.version} --icon ${icon}"/>
      <arg line="--main-jar ${jar} --main-class dev.emberfen.game.cli.Main"/>
      <arg if:set="macos" line="--mac-package-identifier dev.emberfen.game"/>
      <arg if:set="windows" line="--add-launcher emberfen-cli=console.properties"/>
      <arg value="--java-options"/>
      <arg value="${java.options} ${first.thread}"/>
      <arg value="--input"/>
      <arg file="${work}/input"/>
      <arg value="--runtime-image"/>
      <arg file="${work}/runtime"/>
      <arg value="--dest"/>
      <arg file="${out}"/>
    </jdk>
    <exec executable="install" os="Linux" failonerror="true">
      <arg value="emberfen"/>
      <arg file="${out}/Emberfen"/>
    </exec>
    <delete dir="${work}"/>
    <echo level="info" message="The application is in ${out}"/>
  </target>
</project>
