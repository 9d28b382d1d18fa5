<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltyard</groupId>
    <artifactId>tiltyard</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>maze-reference</artifactId>
  <description>The right answers, which solvers are checked against.</description>

  <properties>
    <module.name>org.tiltyard.reference</module.name>
    <maven.javadoc.skip>false</maven.javadoc.skip>
    <tiltyard.jvm>-XX:+UseSerialGC</tiltyard.jvm>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-model</artifactId>
    </dependency>
  </dependencies>
</project>
