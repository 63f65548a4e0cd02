<?xml version="1.0" encoding="UTF-8"?>
<!-- Minie's jar without its libraries for Android, which are nine tenths of it. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>minie</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>com.github.stephengold:Minie</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>lib/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
