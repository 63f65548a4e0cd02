<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.emberfen</groupId>
    <artifactId>emberfen-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>engine-elements</artifactId>
  <name>Emberfen elements</name>
  <description>Element reactions for any Java game: properties, sensors, buffs and a recipe table.</description>

  <dependencies>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
    </dependency>
  </dependencies>
</project>
